title: Each Fremen leader adds its strength to a total and pays it when killed
cites:
  - battle.total
  - battle.leader-bounty
  - battle.killed-leaders
  - components.leaders
start:
  game: basic
  factions: {emperor: 8, fremen: 11}
  deal:
    hands: {emperor: [slip-tip]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 8, to: sietch-tabr}
  - until: {prompt: fight}
  - emperor fight: {in: sietch-tabr, against: fremen}
branches:
  Stilgar is matched:
    - emperor plan: {leader: bashar, dial: 6}
    - fremen plan: {leader: stilgar, dial: 1}
    - expect:
        public: {battle.winner: emperor}
  Stilgar is one ahead:
    - emperor plan: {leader: bashar, dial: 5}
    - fremen plan: {leader: stilgar, dial: 1}
    - expect:
        public: {battle.winner: fremen}
  Stilgar is killed:
    - emperor plan: {leader: bashar, weapon: slip-tip}
    - fremen plan: {leader: stilgar}
    - expect:
        emperor: {spice: 9}
        fremen: {dead-leaders: [stilgar]}
  Chani is matched:
    - emperor plan: {leader: bashar, dial: 5}
    - fremen plan: {leader: chani, dial: 1}
    - expect:
        public: {battle.winner: emperor}
  Chani is one ahead:
    - emperor plan: {leader: bashar, dial: 4}
    - fremen plan: {leader: chani, dial: 1}
    - expect:
        public: {battle.winner: fremen}
  Chani is killed:
    - emperor plan: {leader: bashar, weapon: slip-tip}
    - fremen plan: {leader: chani}
    - expect:
        emperor: {spice: 8}
        fremen: {dead-leaders: [chani]}
  Otheym is matched:
    - emperor plan: {leader: bashar, dial: 4}
    - fremen plan: {leader: otheym, dial: 1}
    - expect:
        public: {battle.winner: emperor}
  Otheym is one ahead:
    - emperor plan: {leader: bashar, dial: 3}
    - fremen plan: {leader: otheym, dial: 1}
    - expect:
        public: {battle.winner: fremen}
  Otheym is killed:
    - emperor plan: {leader: bashar, weapon: slip-tip}
    - fremen plan: {leader: otheym}
    - expect:
        emperor: {spice: 7}
        fremen: {dead-leaders: [otheym]}
  Shadout Mapes is matched:
    - emperor plan: {leader: bashar, dial: 2}
    - fremen plan: {leader: shadout-mapes, dial: 1}
    - expect:
        public: {battle.winner: emperor}
  Shadout Mapes is one ahead:
    - emperor plan: {leader: bashar, dial: 1}
    - fremen plan: {leader: shadout-mapes, dial: 1}
    - expect:
        public: {battle.winner: fremen}
  Shadout Mapes is killed:
    - emperor plan: {leader: bashar, weapon: slip-tip}
    - fremen plan: {leader: shadout-mapes}
    - expect:
        emperor: {spice: 5}
        fremen: {dead-leaders: [shadout-mapes]}
  Jamis is matched:
    - emperor plan: {leader: bashar, dial: 1}
    - fremen plan: {leader: jamis, dial: 1}
    - expect:
        public: {battle.winner: emperor}
  Jamis is one ahead:
    - emperor plan: {leader: bashar, dial: 0}
    - fremen plan: {leader: jamis, dial: 1}
    - expect:
        public: {battle.winner: fremen}
  Jamis is killed:
    - emperor plan: {leader: bashar, weapon: slip-tip}
    - fremen plan: {leader: jamis}
    - expect:
        emperor: {spice: 4}
        fremen: {dead-leaders: [jamis]}
