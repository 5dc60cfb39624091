title: A winner that fielded no leader is paid for the leader killed in its battle
cites:
  - battle.leader-bounty
notes: A side with no leader plays no weapon, so the loser's leader dies by its own Poison Tooth.
start:
  game: basic
  factions: {emperor: 11, atreides: 14, harkonnen: 17}
  decks: [base, choam-richese]
  deal:
    hands: {emperor: [baliset], atreides: [crysknife], harkonnen: [chaumas, poison-tooth]}
steps:
  - until: {turn: 1, phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}  # 10 - 2 = 8 spice
  - emperor move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: hasimir-fenring}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: captain-aramsham}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}  # 8 - 2 = 6 spice
  - emperor move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: burseg}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: caid}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 3, phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: arrakeen}  # 6 - 3 = 3 spice
  - emperor move: {forces: 2, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {dial: 1}
  - harkonnen plan: {leader: beast-rabban, weapon: poison-tooth}
  - harkonnen poison-tooth
  - expect:
      public: {battle.winner: emperor, factions.harkonnen.dead-leaders: [beast-rabban]}
      emperor: {spice: 7}  # 3 + 4
