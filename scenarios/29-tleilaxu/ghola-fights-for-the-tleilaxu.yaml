title: A ghola fights for the Tleilaxu at its full strength, stays theirs, and turns traitor for the holder of its card
cites:
  - tleilaxu.gholas.use
from: ../openings/ghola-of-thufir-hawat-faces-the-harkonnen.yaml
deal:
  traitors: {harkonnen: [thufir-hawat]}
steps:
  - tleilaxu plan: {leader: thufir-hawat}
branches:
  it wins a tie at five:
    - harkonnen plan: {leader: beast-rabban, dial: 1}
    - until: {turn: 3, phase: shipment}
    - expect:
        public:
          board.imperial-basin: {tleilaxu: 1, harkonnen: 0}
          factions.tleilaxu.gholas: [thufir-hawat]
          factions.atreides.leaders: [lady-jessica, gurney-halleck, duncan-idaho, dr-wellington-yueh]
  it loses to five and a half, and is still theirs:
    - harkonnen plan: {leader: beast-rabban, dial: 1.5}
    - until: {turn: 3, phase: shipment}
    - expect:
        public:
          board.imperial-basin: {tleilaxu: 0, harkonnen: 1}
          factions.tleilaxu.gholas: [thufir-hawat]
  it is called as a traitor:
    - harkonnen plan: {leader: umman-kudu}
    - harkonnen call-traitor
    - expect:
        harkonnen: {spice: 18, board.imperial-basin: {tleilaxu: 0, harkonnen: 4}}  # 13 + 5
        tleilaxu: {gholas: [], dead-leaders: [master-zaaf, blin]}
        atreides: {dead-leaders: [thufir-hawat]}
