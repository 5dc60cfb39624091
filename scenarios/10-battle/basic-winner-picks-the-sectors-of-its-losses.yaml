title: A winner in several sectors says where the dialed forces come from
cites:
  - battle.winner-forces: rulebook p11
start:
  game: basic
  factions: {emperor: 8, fremen: 11}
steps:
  - until: forces
  - fremen place: {false-wall-west@16: 3, false-wall-west@17: 2, false-wall-west@18: 5}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: false-wall-west@16}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: false-wall-west, against: fremen}
  - emperor plan: {leader: bashar}
  - fremen plan: {leader: stilgar, dial: 3}
  - fremen take-losses: {false-wall-west@18: 2}
    refused: battle.winner-forces
  - fremen take-losses: {false-wall-west@18: 4}
    refused: battle.winner-forces
  - fremen take-losses: {false-wall-west@17: 3}
    refused: battle.winner-forces
  - fremen take-losses: {false-wall-west@17: 1, false-wall-west@18: 2}
  - expect:
      public: {board: {false-wall-west@16.fremen: 3, false-wall-west@17.fremen: 1, false-wall-west@18.fremen: 3}, factions.fremen.tanks: 3}
