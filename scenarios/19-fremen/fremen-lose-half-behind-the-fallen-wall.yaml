title: The blast kills all the Fremen on the Shield Wall, and the storm that Weather Control sends takes half of those in Arrakeen
cites:
  - fremen.storm-losses: rulebook p16
  - card.family-atomics.blast: revised-2.3 p37
  - card.family-atomics.exposure: rulebook p22
start:
  game: advanced
  factions: {fremen: 8, emperor: 11, guild: 14}
  deal:
    hands: {fremen: [family-atomics], emperor: [weather-control]}
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 5, to: polar-sink}
  - fremen move: {forces: 5, from: polar-sink, to: arrakeen}
  - until: {turn: 2, phase: shipment, faction: fremen}
  - fremen ship: {forces: 2, to: polar-sink}
  - fremen move: {forces: 2, from: polar-sink, to: shield-wall@9}
  - until: {turn: 3, phase: storm}
  - emperor weather-control: 9
  - fremen family-atomics
  - expect:
      fremen: {board.shield-wall.fremen: 0, board.arrakeen.fremen: 2, tanks: 5}  # 2 + half of 5, rounded up
