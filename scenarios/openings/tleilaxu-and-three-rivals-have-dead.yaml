title: The Tleilaxu, the Atreides, the Emperor and the Harkonnen all begin turn 2 with forces and leaders in the tanks
notes: Nobody is left in a stronghold, so the purses are the same in both games. The two Harkonnen cards are left open.
cites:
  - battle.leader-bounty
start:
  game: [basic, advanced]
  factions: {tleilaxu: 8, atreides: 11, emperor: 14, harkonnen: 17}
  deal:
    hands: {tleilaxu: [chaumas], atreides: [crysknife], emperor: [maula-pistol]}
steps:
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 5, to: arrakeen}  # 5 - 5 = 0 spice
  - tleilaxu move: {forces: 5, from: arrakeen, to: imperial-basin@10}
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 10, from: arrakeen, to: imperial-basin@10}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: arrakeen}  # 10 - 3 = 7 spice
  - emperor move: {forces: 3, from: arrakeen, to: imperial-basin@10}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 10, from: carthag, to: imperial-basin@10}
  - until: {phase: battle, faction: tleilaxu}
  - tleilaxu fight: {in: imperial-basin, against: atreides}
  - tleilaxu plan: {leader: master-zaaf, weapon: chaumas}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}  # both die, and the aggressor takes 3 + 5
  - tleilaxu fight: {in: imperial-basin, against: emperor}
  - tleilaxu plan: {leader: blin, weapon: chaumas}
  - emperor plan: {leader: hasimir-fenring, weapon: maula-pistol}  # likewise, 1 + 6
  - tleilaxu fight: {in: imperial-basin, against: harkonnen}
  - tleilaxu plan: {leader: wykk, weapon: chaumas}
  - harkonnen plan: {leader: piter-de-vries, dial: 3}  # Piter dies, and the Harkonnen win by 3 to 2
  - until: {turn: 2, phase: storm}
  - expect:
      tleilaxu: {spice: 15, tanks: 5, dead-leaders: [master-zaaf, blin], hand: []}
      atreides: {spice: 10, tanks: 10, dead-leaders: [thufir-hawat], hand: []}
      emperor: {spice: 7, tanks: 3, dead-leaders: [hasimir-fenring], hand: []}
      harkonnen: {spice: 13, dead-leaders: [piter-de-vries]}
