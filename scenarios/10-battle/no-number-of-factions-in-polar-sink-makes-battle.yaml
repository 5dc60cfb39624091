title: No number of factions in the Polar Sink makes a battle, on any turn
cites:
  - battle.polar-sink: rulebook p10
start:
  game: [basic, advanced]
  factions: {atreides: 2, bene-gesserit: 5, emperor: 8, fremen: 11, guild: 14, harkonnen: 17}
  turns: 3
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 10, from: arrakeen, to: polar-sink}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 5, to: polar-sink}
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 7, to: polar-sink}
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 3, to: polar-sink}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 1, from: carthag, to: polar-sink}
  - until: {turn: 3, phase: mentat}
  - expect:
      public:
        board.polar-sink.atreides: 10
        board.polar-sink.bene-gesserit: 1
        board.polar-sink.emperor: 5
        board.polar-sink.fremen: 7
        board.polar-sink.guild: 3
        board.polar-sink.harkonnen: 1
