title: Whoever wins is paid the opposing leader's strength for Zoal, whether a weapon kills him or he is a traitor
cites:
  - tleilaxu.zoal.bounty
start:
  game: [basic, advanced]
  factions: {tleilaxu: 8, atreides: 11, emperor: 14}
  deal:
    hands: {tleilaxu: [chaumas], atreides: [crysknife]}
    traitors: {atreides: [zoal]}
steps:
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 4, to: arrakeen}
  - until: {phase: battle, faction: tleilaxu}
  - tleilaxu fight: {in: arrakeen, against: atreides}
branches:
  killed by a 2:
    - tleilaxu plan: {leader: zoal}
    - atreides plan: {leader: duncan-idaho, weapon: crysknife}
    - expect:
        atreides: {spice: 12, battle.winner: atreides}
  a traitor to a 5:
    - tleilaxu plan: {leader: zoal}
    - atreides plan: {leader: thufir-hawat}
    - atreides call-traitor
    - expect:
        atreides: {spice: 15}
  a traitor to a 1:
    - tleilaxu plan: {leader: zoal}
    - atreides plan: {leader: dr-wellington-yueh}
    - atreides call-traitor
    - expect:
        atreides: {spice: 11}
  killed in a battle that the tleilaxu win:
    - tleilaxu plan: {leader: zoal, dial: 1}
    - atreides plan: {leader: dr-wellington-yueh, weapon: crysknife}
    - expect:
        tleilaxu: {spice: 2, battle.winner: tleilaxu, dead-leaders: [zoal]}  # 5 - 4 + 1
  killed together with a 4:
    - tleilaxu plan: {leader: zoal, weapon: chaumas}
    - atreides plan: {leader: gurney-halleck, weapon: crysknife}
    - expect:
        tleilaxu: {spice: 9, battle.winner: tleilaxu}  # 5 - 4 + 4 + 4
