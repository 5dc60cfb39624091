title: Two enemies on one side of the storm fight, and a third beyond it or under it is left alone
cites:
  - battle.storm-separated: rulebook p10
  - battle.in-storm: rulebook p7
  - battle.required: rulebook p10
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11, guild: 14}
steps:
  - until: forces
branches:
  beyond it:
    - fremen place: {false-wall-west@18: 10}
    - emperor dial: 16
    - guild dial: 0
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: false-wall-west@16}
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, to: false-wall-west@16}
    - until: {prompt: fight}
    - emperor fight: {in: false-wall-west, against: fremen}
      refused: battle.storm-separated
    - emperor fight: {in: false-wall-west, against: guild}
    - emperor plan: {leader: caid}
    - guild plan: {leader: guild-rep}
    - expect:
        public:
          phase: collection
          board.false-wall-west.emperor: 2
          board.false-wall-west.fremen: 10
          board.false-wall-west.guild: 0
  under it:
    - fremen place: {false-wall-west@17: 10}
    - emperor dial: 16
    - guild dial: 0
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: false-wall-west@16}
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, to: false-wall-west@16}
    - until: {prompt: fight}
    - emperor fight: {in: false-wall-west, against: fremen}
      refused: battle.in-storm
    - emperor fight: {in: false-wall-west, against: guild}
    - emperor plan: {leader: caid}
    - guild plan: {leader: guild-rep}
    - expect:
        public:
          phase: collection
          board.false-wall-west.emperor: 2
          board.false-wall-west.fremen: 10
          board.false-wall-west.guild: 0
