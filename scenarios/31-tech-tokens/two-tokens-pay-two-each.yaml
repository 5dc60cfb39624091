title: Income follows the tokens that the holder has when it is triggered, so a capture changes who is paid and how much
cites:
  - tech-tokens.income: ix-tleilaxu p5
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11, tleilaxu: 14}
  modules: [tech-tokens]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: sietch-tabr}
  - expect:
      public: {tech-income: 1}
  - until: battle
  - emperor fight: {in: sietch-tabr, against: fremen}
  - emperor plan: {leader: bashar}
  - fremen plan: {leader: stilgar}
  - until: {turn: 2, phase: revival, faction: emperor}
branches:
  the captured Heighliners:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: polar-sink}
    - expect:
        public: {tech-income: 2}
    - until: battle
    - expect:
        fremen: {spice: 5}
        emperor: {spice: 8}  # 10 - 1 + 1 - 2
  a third faction's token still pays 1:
    - emperor revive: 1
    - expect:
        public: {tech-income: 1}
