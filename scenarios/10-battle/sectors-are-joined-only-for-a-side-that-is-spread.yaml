title: Sectors are joined into one side only for a faction in several, and the storm matters only if it cuts some off
cites:
  - battle.one-side
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11}
steps:
  - until: forces
branches:
  each side is in one sector:
    - fremen place: {false-wall-west@18: 3, sietch-tabr: 7}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: false-wall-west@16}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: false-wall-west, against: fremen}
      without: [battle.one-side, losses-across-storm]
    - fremen plan: {leader: jamis, dial: 4}
      refused: [battle.dial, battle.advanced.dial]
  one side is in two:
    - fremen place: {false-wall-west@16: 3, false-wall-west@18: 7}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: false-wall-west@16}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: false-wall-west, against: fremen}
      applies: [battle.one-side]
      without: [losses-across-storm]
    - emperor plan: {leader: hasimir-fenring}
    - fremen plan: {leader: jamis}  # 2 against 6
    - expect:
        public: {factions.fremen.tanks: 10}
  the storm cuts one of the two off:
    - fremen place: {false-wall-west@16: 3, false-wall-west@18: 7}
    - emperor dial: 16
    - fremen dial: 0  # sector 17
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: false-wall-west@16}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: false-wall-west, against: fremen}
      applies: [battle.one-side, losses-across-storm]
    - emperor plan: {leader: hasimir-fenring}
    - fremen plan: {leader: jamis}
    - expect:
        public: {factions.fremen.tanks: 3}
