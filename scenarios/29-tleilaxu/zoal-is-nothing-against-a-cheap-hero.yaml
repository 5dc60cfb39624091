title: Against a Cheap Hero Zoal's strength is 0, and so is the spice for him as a traitor
cites:
  - tleilaxu.zoal.strength
  - tleilaxu.zoal.bounty
start:
  game: [basic, advanced]
  factions: {atreides: 8, tleilaxu: 11, emperor: 14}
  deal:
    hands: {atreides: [cheap-hero]}
    traitors: {atreides: [zoal]}
steps:
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: arrakeen, against: tleilaxu}
  - atreides plan: {leader: cheap-hero}
branches:
  a tie at 0:
    - tleilaxu plan: {leader: zoal}
    - expect:
        public: {battle.winner: atreides}
  a dial of 1 wins:
    - tleilaxu plan: {leader: zoal, dial: 1}
    - expect:
        public: {battle.winner: tleilaxu}
  a traitor:
    - tleilaxu plan: {leader: zoal, dial: 1}
    - atreides call-traitor
    - expect:
        atreides: {battle.winner: atreides, spice: 10, factions.tleilaxu.dead-leaders: [zoal]}
