title: Dial and leader add up, and the defender needs more than the aggressor
cites:
  - battle.total
  - battle.tie
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11, emperor: 14}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: tueks-sietch}  # Atreides 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: duncan-idaho, dial: 2}  # 4
branches:
  one less:
    - guild plan: {leader: guild-rep, dial: 2}
    - expect:
        public: {battle.winner: atreides}
  equal:
    - guild plan: {leader: esmar-tuek, dial: 1}
    - expect:
        public: {battle.winner: atreides}
  one more:
    - guild plan: {leader: esmar-tuek, dial: 2}
    - expect:
        public: {battle.winner: guild}
