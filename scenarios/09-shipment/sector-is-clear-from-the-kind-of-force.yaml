title: A move need not name its starting sector when only one holds forces of that kind
cites:
  - movement.one-group: rulebook p9
start:
  game: advanced
  factions: [fremen, atreides]
steps:
  - until: forces
  - fremen place: {false-wall-west@16: {elite: 2}, false-wall-west@17: 8}
  - until: {phase: shipment, faction: fremen}
  - fremen move: {forces: {elite: 1}, from: false-wall-west, to: wind-pass@16}
  - expect:
      public:
        board.wind-pass.fremen: {elite: 1}
        board.false-wall-west@16.fremen: {elite: 1}
        board.false-wall-west@17.fremen: 8
