title: A faction that spent everything claims next turn, and may bid with the charity
cites:
  - charity.claim: rulebook p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 5, to: polar-sink}
  - expect:
      emperor: {spice: 0}
  - until: {turn: 2, phase: charity, faction: emperor}
  - emperor claim-charity
  - until: {phase: bidding, faction: emperor}
  - emperor bid: 2
  - fremen pass
  - expect:
      emperor: {spice: 0, hand-size: 2}
