title: The Emperor loses five leaders in three turns, and starts turn 4 with 5 spice in a game with the Tleilaxu
notes: Traitors and Face Dancers are left open.
cites:
  - battle.killed-leaders
start:
  game: basic
  factions: {emperor: 8, atreides: 11, harkonnen: 14, tleilaxu: 17}
  deal:
    hands: {atreides: [crysknife], harkonnen: [chaumas]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - emperor move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: hasimir-fenring}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: captain-aramsham}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - emperor move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: burseg}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: caid}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 3, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {turn: 4, phase: shipment, faction: emperor}
  - expect:
      emperor: {spice: 5, leaders: []}
