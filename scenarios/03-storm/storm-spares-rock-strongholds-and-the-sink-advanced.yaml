title: Forces on rock, in a stronghold and in the Polar Sink survive a storm that crosses or halts on them (Advanced)
cites:
  - storm.shelter: rulebook p7
  - storm.polar-sink
  - board.territory-kinds: rulebook p4
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, guild: 14, fremen: 17}  # with the Fremen, the storm deck is used under any ruling
  deal:
    storm: [5]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: false-wall-east@6}
  - emperor move: {forces: 1, from: false-wall-east@6, to: polar-sink}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: false-wall-south@4}
  - atreides move: {forces: 1, from: false-wall-south@4, to: south-mesa@4}
  - until: {turn: 2, phase: storm}
  - until: spice-blow
  - expect:
      public:
        storm: 6
        board.false-wall-east.emperor: 2
        board.polar-sink.emperor: 1
        board.tueks-sietch.guild: 5
        board.false-wall-south.atreides: 2
        board.south-mesa.atreides: 0
        factions.atreides.tanks: 1
        factions.emperor.tanks: 0
        factions.guild.tanks: 0
