title: After the thirty-third treachery card, the next is drawn from the shuffled discards
cites:
  - decks.reshuffle: rulebook p6
  - components.treachery-deck: rulebook p5
from: ../openings/six-hands-are-full.yaml
deal:
  treachery: [baliset, jubba-cloak, kulon, la-la-la, trip-to-gamont, hajr]
steps:
  - atreides truthtrance: {ask: emperor, whether: {holds: hajr}}
  - emperor answer: yes
  - bene-gesserit truthtrance: {ask: emperor, whether: {holds: hajr}}
  - emperor answer: yes
  - until: shipment
  - guild karama: {cancel: see-spice-card}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: polar-sink}
  - harkonnen karama: {cancel: shipment-payment}
  - emperor move: {forces: 1, from: polar-sink, to: false-wall-east@8}
  - emperor hajr
  - until: {turn: 4, prompt: storm-cards}
  - fremen weather-control: 0
  - until: charity
  - fremen claim-charity  # their 3 spice went on three cards
  - until: bidding
  - expect:
      public: {discards.size: 6}
  - until: {phase: bidding, faction: emperor}
  - expect:
      public: {auction.remaining: 5, discards: {size: 0, treachery: none}}
  - emperor bid: 1
  - fremen pass
  - guild pass
  - harkonnen pass
  - atreides pass
  - bene-gesserit pass
  - fremen bid: 1
  - guild pass
  - harkonnen pass
  - atreides pass
  - bene-gesserit pass
  - guild bid: 1
  - harkonnen pass
  - atreides pass
  - bene-gesserit pass
  - harkonnen bid: 1
  - atreides pass
  - bene-gesserit pass
  - atreides bid: 1
  - bene-gesserit pass
  - bene-gesserit bid: 1
  - expect:
      atreides: {hand: [crysknife, snooper, cheap-hero, trip-to-gamont]}
      bene-gesserit: {hand: [maula-pistol, shield, family-atomics, hajr]}
      emperor: {hand: [slip-tip, shield, snooper, baliset]}
      fremen: {hand: [stunner, shield, snooper, jubba-cloak]}
      guild: {hand: [shield, snooper, cheap-hero, kulon]}
      harkonnen: {hand: [lasgun, chaumas, ellaca-drug, chaumurky, gom-jabbar, cheap-hero, tleilaxu-ghola, la-la-la]}
