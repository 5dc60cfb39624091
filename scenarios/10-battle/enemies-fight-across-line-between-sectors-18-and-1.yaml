title: Enemies fight across the line between sectors 18 and 1, and from end to end of a territory
cites:
  - battle.required: rulebook p10
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11}
steps:
  - until: storm
  - emperor dial: 2
  - guild dial: 0
  - until: {phase: shipment, faction: emperor}
branches:
  across the line:
    - emperor ship: {forces: 1, to: cielago-west@18}
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 1, to: cielago-west@1}
    - until: {prompt: fight}
    - emperor fight: {in: cielago-west, against: guild}
    - emperor plan: {leader: caid}
    - guild plan: {leader: guild-rep}
    - expect:
        public: {board.cielago-west.emperor: 1, board.cielago-west.guild: 0}
  five sectors:
    - emperor ship: {forces: 1, to: false-wall-east@5}
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 1, to: false-wall-east@9}
    - until: {prompt: fight}
    - emperor fight: {in: false-wall-east, against: guild}
    - emperor plan: {leader: caid}
    - guild plan: {leader: guild-rep}
    - expect:
        public: {board.false-wall-east.emperor: 1, board.false-wall-east.guild: 0}
