title: Axlotl Tanks is triggered by the free revival of any faction but the Tleilaxu, whoever holds it
cites:
  - tech-tokens.axlotl-tanks: ix-tleilaxu p5
start:
  game: [basic, advanced]
  factions: {tleilaxu: 5, emperor: 8, fremen: 11, ixians: 14}
  modules: [tech-tokens]
steps:
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 1, to: meridian@2}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: cielago-depression@2}
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 1, to: polar-sink}
  - fremen move: {forces: 1, from: polar-sink, to: cielago-north@2}
  - until: {turn: 2, phase: revival}  # the storm has killed them all
branches:
  a free force:
    - until: {phase: revival, faction: emperor}
    - emperor revive: 1
    - expect:
        tleilaxu: {tech-income: 1, spice: 4}  # 5 - 2, and 1 of their own income
    - until: shipment
    - expect:
        tleilaxu: {spice: 5}
  a free force beside a paid one:
    - until: {phase: revival, faction: emperor}
    - emperor revive: 2
    - expect:
        public: {tech-income: 1}
  the Fremen's:
    - until: {phase: revival, faction: fremen}
    - fremen revive: 1
    - expect:
        public: {tech-income: 1}
  not the Tleilaxu's:
    - tleilaxu revive: 1
    - expect:
        public: {tech-income: 0}
    - until: shipment
    - expect:
        tleilaxu: {spice: 4}
  though theirs does not use up the trigger:
    - tleilaxu revive: 1
    - until: {phase: revival, faction: emperor}
    - emperor revive: 1
    - expect:
        public: {tech-income: 1}
  not one that goes untaken:
    - until: shipment
    - expect:
        tleilaxu: {spice: 3}
