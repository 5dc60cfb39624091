title: In a second battle of the turn Zoal has the strength of his new opponent, and is paid for at it
cites:
  - tleilaxu.zoal.strength
  - tleilaxu.zoal.bounty
start:
  game: [basic, advanced]
  factions: {tleilaxu: 8, emperor: 11, atreides: 14}
  deal:
    hands: {atreides: [crysknife]}
steps:
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 1, to: rim-wall-west}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: rim-wall-west}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: rim-wall-west}
  - until: {prompt: fight}
  - tleilaxu fight: {in: rim-wall-west, against: emperor}
  - tleilaxu plan: {leader: zoal}
  - emperor plan: {leader: burseg}
  - tleilaxu fight: {in: rim-wall-west, against: atreides}
  - tleilaxu plan: {leader: zoal}
branches:
  he rises from 3 to 5:
    - atreides plan: {leader: thufir-hawat}
    - expect:
        public: {battle.winner: tleilaxu}
  he falls from 3 to 1:
    - atreides plan: {leader: dr-wellington-yueh, dial: 1}
    - expect:
        public: {battle.winner: atreides}
  he is killed as a 4:
    - atreides plan: {leader: gurney-halleck, weapon: crysknife}
    - expect:
        atreides: {spice: 10}  # 10 - 4 + 4
