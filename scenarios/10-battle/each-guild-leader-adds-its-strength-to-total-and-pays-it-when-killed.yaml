title: Each Guild leader adds its strength to a total and pays it when killed
cites:
  - battle.total
  - battle.leader-bounty
  - battle.killed-leaders
  - components.leaders
start:
  game: basic
  factions: {emperor: 8, guild: 11}
  deal:
    hands: {emperor: [slip-tip]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 8, to: tueks-sietch}
  - until: {prompt: fight}
  - emperor fight: {in: tueks-sietch, against: guild}
branches:
  Staban Tuek is matched:
    - emperor plan: {leader: bashar, dial: 4}
    - guild plan: {leader: staban-tuek, dial: 1}
    - expect:
        public: {battle.winner: emperor}
  Staban Tuek is one ahead:
    - emperor plan: {leader: bashar, dial: 3}
    - guild plan: {leader: staban-tuek, dial: 1}
    - expect:
        public: {battle.winner: guild}
  Staban Tuek is killed:
    - emperor plan: {leader: bashar, weapon: slip-tip}
    - guild plan: {leader: staban-tuek}
    - expect:
        emperor: {spice: 7}
        guild: {dead-leaders: [staban-tuek]}
  Esmar Tuek is matched:
    - emperor plan: {leader: bashar, dial: 2}
    - guild plan: {leader: esmar-tuek, dial: 1}
    - expect:
        public: {battle.winner: emperor}
  Esmar Tuek is one ahead:
    - emperor plan: {leader: bashar, dial: 1}
    - guild plan: {leader: esmar-tuek, dial: 1}
    - expect:
        public: {battle.winner: guild}
  Esmar Tuek is killed:
    - emperor plan: {leader: bashar, weapon: slip-tip}
    - guild plan: {leader: esmar-tuek}
    - expect:
        emperor: {spice: 5}
        guild: {dead-leaders: [esmar-tuek]}
  Master Bewt is matched:
    - emperor plan: {leader: bashar, dial: 2}
    - guild plan: {leader: master-bewt, dial: 1}
    - expect:
        public: {battle.winner: emperor}
  Master Bewt is one ahead:
    - emperor plan: {leader: bashar, dial: 1}
    - guild plan: {leader: master-bewt, dial: 1}
    - expect:
        public: {battle.winner: guild}
  Master Bewt is killed:
    - emperor plan: {leader: bashar, weapon: slip-tip}
    - guild plan: {leader: master-bewt}
    - expect:
        emperor: {spice: 5}
        guild: {dead-leaders: [master-bewt]}
  Soo-Soo Sook is matched:
    - emperor plan: {leader: bashar, dial: 1}
    - guild plan: {leader: soo-soo-sook, dial: 1}
    - expect:
        public: {battle.winner: emperor}
  Soo-Soo Sook is one ahead:
    - emperor plan: {leader: bashar, dial: 0}
    - guild plan: {leader: soo-soo-sook, dial: 1}
    - expect:
        public: {battle.winner: guild}
  Soo-Soo Sook is killed:
    - emperor plan: {leader: bashar, weapon: slip-tip}
    - guild plan: {leader: soo-soo-sook}
    - expect:
        emperor: {spice: 4}
        guild: {dead-leaders: [soo-soo-sook]}
  Guild Rep is matched:
    - emperor plan: {leader: bashar, dial: 0}
    - guild plan: {leader: guild-rep, dial: 1}
    - expect:
        public: {battle.winner: emperor}
  Guild Rep is killed:
    - emperor plan: {leader: bashar, weapon: slip-tip}
    - guild plan: {leader: guild-rep}
    - expect:
        emperor: {spice: 3}
        guild: {dead-leaders: [guild-rep]}
