title: Richese cannot give a card to an ally whose hand is full
cites:
  - richese.alliance.gift: choam-richese p6
start:
  game: advanced
  factions: {emperor: 8, richese: 11, atreides: 14, fremen: 17}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - emperor pass
  - richese pass
  - atreides pass
  - fremen pass
  - richese unsold: keep
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
branches:
  three cards:
    - until: {turn: 2, prompt: nexus}
    - richese ally: emperor
    - emperor ally: richese
    - until: {turn: 2, phase: shipment, faction: emperor}
    - richese give-card: ornithopter
    - expect:
        emperor: {hand-size: 4}
  four cards:
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {turn: 2, prompt: nexus}
    - richese ally: emperor
    - emperor ally: richese
    - until: {turn: 2, phase: shipment, faction: emperor}
    - richese give-card: ornithopter
      refused: [richese.alliance.gift, bidding.hand-limit]
