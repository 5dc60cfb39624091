title: An ability that a Karama has stopped cannot be tried again, and the refusal names that cancel
cites:
  - richese.karama.cache-auction: choam-richese p12
  - richese.karama.black-market: choam-richese p12
  - karama.cancel.spiritual-advisor: faq-2020 p7
  - karama.cancel.voice: faq-2020 p7
  - guild.special-karama: rulebook p14
start:
  game: advanced
  factions: {atreides: 8, bene-gesserit: 11, guild: 14, richese: 17}
  deal:
    hands: {atreides: [karama], guild: [karama], richese: [artillery-strike]}
branches:
  cache auction:
    - until: bidding
    - atreides karama: {cancel: richese-cache-auction}
    - richese cache-auction: first
      refused: richese.karama.cache-auction
  black market:
    - until: bidding
    - richese black-market: {card: artillery-strike, method: silent}
    - atreides karama: {cancel: richese-black-market}
    - richese black-market: {card: artillery-strike, method: silent}
      refused: richese.karama.black-market
  spiritual advisor:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: carthag}
    - bene-gesserit accompany: polar-sink
    - atreides karama: {cancel: spiritual-advisor}
    - bene-gesserit accompany: polar-sink
      refused: karama.cancel.spiritual-advisor
  voice:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 1, to: arrakeen}
    - until: {prompt: fight}
    - atreides fight: {in: arrakeen, against: bene-gesserit}
    - bene-gesserit voice: {must-not: poison-weapon}
    - atreides karama: {cancel: voice}
    - bene-gesserit voice: {must-not: poison-weapon}
      refused: karama.cancel.voice
  stopped shipment:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: carthag}
    - guild special-karama: {stop: atreides}
    - atreides ship: {forces: 1, to: carthag}
      refused: guild.special-karama
