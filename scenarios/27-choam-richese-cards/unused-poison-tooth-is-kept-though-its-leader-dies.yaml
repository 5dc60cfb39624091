title: A winner who leaves Poison Tooth unused keeps it even if its leader is killed, and one who uses it does not
cites:
  - poison-tooth.discard: faq-2020 p1
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, richese: 14}
  deal:
    hands: {emperor: [poison-tooth], atreides: [crysknife]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar, weapon: poison-tooth, dial: 2}
  - atreides plan: {leader: dr-wellington-yueh, weapon: crysknife}
branches:
  unused:
    - expect:
        emperor: {battle.winner: emperor, dead-leaders: [bashar], hand: [poison-tooth]}
  used:
    - emperor poison-tooth
    - expect:
        emperor: {battle.winner: emperor, dead-leaders: [bashar], hand: []}
