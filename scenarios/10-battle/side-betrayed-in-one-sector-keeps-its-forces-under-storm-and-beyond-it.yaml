title: A side betrayed in one sector keeps its forces under the storm and beyond it
cites:
  - battle.traitor.betrayed: rulebook p11
  - battle.traitor.both: rulebook p11
  - battle.one-side
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11}
  deal:
    traitors: {emperor: [jamis], fremen: [bashar]}
steps:
  - until: forces
  - fremen place: {false-wall-west@16: 3, false-wall-west@17: 2, false-wall-west@18: 5}
  - emperor dial: 16
  - fremen dial: 0
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: false-wall-west@18}
  - until: {prompt: fight}
  - emperor fight: {in: false-wall-west, against: fremen}
  - emperor plan: {leader: bashar}
  - fremen plan: {leader: jamis}
  - emperor call-traitor
branches:
  one call:
    - expect:
        public:
          board.false-wall-west@16.fremen: 3
          board.false-wall-west@17.fremen: 2
          board.false-wall-west@18.fremen: 0
          board.false-wall-west.emperor: 2
        fremen: {tanks: 5}
  two calls:
    - fremen call-traitor
    - expect:
        public:
          board.false-wall-west@16.fremen: 3
          board.false-wall-west@17.fremen: 2
          board.false-wall-west@18.fremen: 0
          board.false-wall-west.emperor: 0
        fremen: {tanks: 5}
