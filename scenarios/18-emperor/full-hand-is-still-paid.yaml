title: An Emperor with a full hand is still paid for cards
cites:
  - emperor.card-payments: rulebook p19
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11, bene-gesserit: 14}
steps:
  - until: {phase: bidding, faction: emperor}
  - emperor bid: 1
  - until: {phase: bidding, faction: emperor}
  - emperor bid: 1
  - until: {phase: bidding, faction: emperor}
  - emperor bid: 1
  - until: {turn: 2, phase: bidding, faction: fremen}
  - fremen bid: 3
  - bene-gesserit pass
  - expect:
      emperor: {hand-size: 4, spice: 10}
      fremen: {spice: 0}
