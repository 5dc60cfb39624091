title: A spent special power stays spent on later turns, though the faction holds another Karama
cites:
  - karama.special: rulebook p14
start:
  game: advanced
  factions: {emperor: 8, guild: 11, fremen: 14}
  deal:
    hands: {guild: [karama]}
    treachery: [karama]
steps:
  - until: {prompt: bid, faction: guild}
  - guild bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - guild special-karama: {stop: emperor}
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - guild special-karama: {stop: emperor}
    refused: karama.special
