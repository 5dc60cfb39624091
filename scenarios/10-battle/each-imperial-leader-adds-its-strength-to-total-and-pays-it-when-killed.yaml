title: Each Imperial leader adds its strength to a total and pays it when killed
cites:
  - battle.total
  - battle.leader-bounty
  - battle.killed-leaders
  - components.leaders
start:
  game: basic
  factions: {atreides: 8, emperor: 11}
  deal:
    hands: {atreides: [slip-tip]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 8, to: habbanya-sietch}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: habbanya-sietch}
  - until: {prompt: fight}
  - atreides fight: {in: habbanya-sietch, against: emperor}
branches:
  Hasimir Fenring is matched:
    - atreides plan: {leader: duncan-idaho, dial: 5}
    - emperor plan: {leader: hasimir-fenring, dial: 1}
    - expect:
        public: {battle.winner: atreides}
  Hasimir Fenring is one ahead:
    - atreides plan: {leader: duncan-idaho, dial: 4}
    - emperor plan: {leader: hasimir-fenring, dial: 1}
    - expect:
        public: {battle.winner: emperor}
  Hasimir Fenring is killed:
    - atreides plan: {leader: duncan-idaho, weapon: slip-tip}
    - emperor plan: {leader: hasimir-fenring}
    - expect:
        atreides: {spice: 8}
        emperor: {dead-leaders: [hasimir-fenring]}
  Captain Aramsham is matched:
    - atreides plan: {leader: duncan-idaho, dial: 4}
    - emperor plan: {leader: captain-aramsham, dial: 1}
    - expect:
        public: {battle.winner: atreides}
  Captain Aramsham is one ahead:
    - atreides plan: {leader: duncan-idaho, dial: 3}
    - emperor plan: {leader: captain-aramsham, dial: 1}
    - expect:
        public: {battle.winner: emperor}
  Captain Aramsham is killed:
    - atreides plan: {leader: duncan-idaho, weapon: slip-tip}
    - emperor plan: {leader: captain-aramsham}
    - expect:
        atreides: {spice: 7}
        emperor: {dead-leaders: [captain-aramsham]}
  Burseg is matched:
    - atreides plan: {leader: duncan-idaho, dial: 2}
    - emperor plan: {leader: burseg, dial: 1}
    - expect:
        public: {battle.winner: atreides}
  Burseg is one ahead:
    - atreides plan: {leader: duncan-idaho, dial: 1}
    - emperor plan: {leader: burseg, dial: 1}
    - expect:
        public: {battle.winner: emperor}
  Burseg is killed:
    - atreides plan: {leader: duncan-idaho, weapon: slip-tip}
    - emperor plan: {leader: burseg}
    - expect:
        atreides: {spice: 5}
        emperor: {dead-leaders: [burseg]}
  Caid is matched:
    - atreides plan: {leader: duncan-idaho, dial: 2}
    - emperor plan: {leader: caid, dial: 1}
    - expect:
        public: {battle.winner: atreides}
  Caid is one ahead:
    - atreides plan: {leader: duncan-idaho, dial: 1}
    - emperor plan: {leader: caid, dial: 1}
    - expect:
        public: {battle.winner: emperor}
  Caid is killed:
    - atreides plan: {leader: duncan-idaho, weapon: slip-tip}
    - emperor plan: {leader: caid}
    - expect:
        atreides: {spice: 5}
        emperor: {dead-leaders: [caid]}
  Bashar is matched:
    - atreides plan: {leader: duncan-idaho, dial: 1}
    - emperor plan: {leader: bashar, dial: 1}
    - expect:
        public: {battle.winner: atreides}
  Bashar is one ahead:
    - atreides plan: {leader: duncan-idaho, dial: 0}
    - emperor plan: {leader: bashar, dial: 1}
    - expect:
        public: {battle.winner: emperor}
  Bashar is killed:
    - atreides plan: {leader: duncan-idaho, weapon: slip-tip}
    - emperor plan: {leader: bashar}
    - expect:
        atreides: {spice: 4}
        emperor: {dead-leaders: [bashar]}
