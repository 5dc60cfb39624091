title: The Tleilaxu lose Zoal and three forces, and come to their next revival with 10 spice
cites:
  - battle.killed-leaders
start:
  game: [basic, advanced]
  factions: {tleilaxu: 8, atreides: 11, emperor: 14}
  deal:
    hands: {atreides: [crysknife], emperor: [karama]}
steps:
  - until: {phase: shipment, faction: tleilaxu}
  - emperor bribe: {to: tleilaxu, spice: 8}
  - tleilaxu ship: {forces: 3, to: arrakeen}
  - until: {phase: battle, faction: tleilaxu}
  - tleilaxu fight: {in: arrakeen, against: atreides}
  - tleilaxu plan: {leader: zoal}
  - atreides plan: {leader: dr-wellington-yueh, weapon: crysknife}
  - until: {turn: 2, phase: revival, faction: tleilaxu}
  - expect:
      tleilaxu: {spice: 10, tanks: 3, dead-leaders: [zoal]}
