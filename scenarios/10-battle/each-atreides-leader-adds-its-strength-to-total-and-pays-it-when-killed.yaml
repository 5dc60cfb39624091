title: Each Atreides leader adds its strength to a total and pays it when killed
cites:
  - battle.total
  - battle.leader-bounty
  - battle.killed-leaders
  - components.leaders
start:
  game: basic
  factions: {emperor: 8, atreides: 11}
  deal:
    hands: {emperor: [slip-tip]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 8, to: arrakeen}
  - until: {prompt: fight}
  - emperor fight: {in: arrakeen, against: atreides}
branches:
  Thufir Hawat is matched:
    - emperor plan: {leader: bashar, dial: 4}
    - atreides plan: {leader: thufir-hawat, dial: 1}
    - expect:
        public: {battle.winner: emperor}
  Thufir Hawat is one ahead:
    - emperor plan: {leader: bashar, dial: 3}
    - atreides plan: {leader: thufir-hawat, dial: 1}
    - expect:
        public: {battle.winner: atreides}
  Thufir Hawat is killed:
    - emperor plan: {leader: bashar, weapon: slip-tip}
    - atreides plan: {leader: thufir-hawat}
    - expect:
        emperor: {spice: 7}
        atreides: {dead-leaders: [thufir-hawat]}
  Lady Jessica is matched:
    - emperor plan: {leader: bashar, dial: 4}
    - atreides plan: {leader: lady-jessica, dial: 1}
    - expect:
        public: {battle.winner: emperor}
  Lady Jessica is one ahead:
    - emperor plan: {leader: bashar, dial: 3}
    - atreides plan: {leader: lady-jessica, dial: 1}
    - expect:
        public: {battle.winner: atreides}
  Lady Jessica is killed:
    - emperor plan: {leader: bashar, weapon: slip-tip}
    - atreides plan: {leader: lady-jessica}
    - expect:
        emperor: {spice: 7}
        atreides: {dead-leaders: [lady-jessica]}
  Gurney Halleck is matched:
    - emperor plan: {leader: bashar, dial: 3}
    - atreides plan: {leader: gurney-halleck, dial: 1}
    - expect:
        public: {battle.winner: emperor}
  Gurney Halleck is one ahead:
    - emperor plan: {leader: bashar, dial: 2}
    - atreides plan: {leader: gurney-halleck, dial: 1}
    - expect:
        public: {battle.winner: atreides}
  Gurney Halleck is killed:
    - emperor plan: {leader: bashar, weapon: slip-tip}
    - atreides plan: {leader: gurney-halleck}
    - expect:
        emperor: {spice: 6}
        atreides: {dead-leaders: [gurney-halleck]}
  Duncan Idaho is matched:
    - emperor plan: {leader: bashar, dial: 1}
    - atreides plan: {leader: duncan-idaho, dial: 1}
    - expect:
        public: {battle.winner: emperor}
  Duncan Idaho is one ahead:
    - emperor plan: {leader: bashar, dial: 0}
    - atreides plan: {leader: duncan-idaho, dial: 1}
    - expect:
        public: {battle.winner: atreides}
  Duncan Idaho is killed:
    - emperor plan: {leader: bashar, weapon: slip-tip}
    - atreides plan: {leader: duncan-idaho}
    - expect:
        emperor: {spice: 4}
        atreides: {dead-leaders: [duncan-idaho]}
  Dr. Wellington Yueh is matched:
    - emperor plan: {leader: bashar, dial: 0}
    - atreides plan: {leader: dr-wellington-yueh, dial: 1}
    - expect:
        public: {battle.winner: emperor}
  Dr. Wellington Yueh is killed:
    - emperor plan: {leader: bashar, weapon: slip-tip}
    - atreides plan: {leader: dr-wellington-yueh}
    - expect:
        emperor: {spice: 3}
        atreides: {dead-leaders: [dr-wellington-yueh]}
