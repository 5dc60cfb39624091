title: A faction that cannot beat the standing bid is offered no bid, unless it holds a Karama
cites:
  - bidding.raise-or-pass: rulebook p8
start:
  game: basic
  factions: {emperor: 8, guild: 11, fremen: 14}
  deal:
    hands: {emperor: [baliset], guild: [kulon], fremen: [karama]}
steps:
  - until: {phase: bidding, faction: emperor}
  - emperor bid: 5
  - expect:
      guild: {spice: 5, may: [pass, bribe]}
  - guild pass
  - expect:
      fremen: {spice: 3, may: [bid, pass, karama, bribe]}
