title: Against a side with no leader Zoal's strength is 0, and so is the spice for him as a traitor
cites:
  - tleilaxu.zoal.strength
  - tleilaxu.zoal.bounty
from: ../openings/emperor-has-no-leader-beside-the-tleilaxu.yaml
deal:
  traitors: {emperor: [zoal]}
steps:
  - emperor ship: {forces: 1, to: sietch-tabr}
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 1, to: sietch-tabr}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: sietch-tabr, against: tleilaxu}
  - emperor plan: {leader: none}
branches:
  a tie at 0:
    - tleilaxu plan: {leader: zoal}
    - expect:
        public: {battle.winner: emperor}
  a dial of 1 wins:
    - tleilaxu plan: {leader: zoal, dial: 1}
    - expect:
        public: {battle.winner: tleilaxu}
  a traitor:
    - tleilaxu plan: {leader: zoal, dial: 1}
    - emperor call-traitor
    - expect:
        emperor: {battle.winner: emperor, spice: 4, factions.tleilaxu.dead-leaders: [zoal]}
