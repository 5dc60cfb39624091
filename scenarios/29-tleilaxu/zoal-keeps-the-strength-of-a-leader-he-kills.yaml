title: Zoal counts the opposing leader's strength though that leader is killed
cites:
  - tleilaxu.zoal.strength
start:
  game: [basic, advanced]
  factions: {tleilaxu: 8, atreides: 11, emperor: 14}
  deal:
    hands: {tleilaxu: [crysknife]}
steps:
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: tleilaxu}
  - tleilaxu fight: {in: arrakeen, against: atreides}
  - tleilaxu plan: {leader: zoal, weapon: crysknife}
branches:
  4 against a dial of 4:
    - atreides plan: {leader: gurney-halleck, dial: 4}
    - expect:
        tleilaxu: {battle.winner: tleilaxu, spice: 8}  # 5 - 1 + 4
  4 against a dial of 5:
    - atreides plan: {leader: gurney-halleck, dial: 5}
    - expect:
        public: {battle.winner: atreides}
