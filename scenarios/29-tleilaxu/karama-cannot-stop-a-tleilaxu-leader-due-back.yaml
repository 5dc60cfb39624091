title: With all five Tleilaxu leaders dead, a Karama cannot stop the first to be revived, but can stop a second
cites:
  - tleilaxu.karama.early-revival: ix-tleilaxu p12
start:
  game: [basic, advanced]
  factions: {tleilaxu: 8, atreides: 11, harkonnen: 14}
  deal:
    hands: {atreides: [crysknife], harkonnen: [chaumas, karama]}
steps:
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 2, to: arrakeen}
  - tleilaxu move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: tleilaxu}
  - tleilaxu fight: {in: arrakeen, against: atreides}
  - tleilaxu plan: {leader: blin}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - tleilaxu fight: {in: carthag, against: harkonnen}
  - tleilaxu plan: {leader: wykk}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 2, phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 2, to: arrakeen}
  - tleilaxu move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: tleilaxu}
  - tleilaxu fight: {in: arrakeen, against: atreides}
  - tleilaxu plan: {leader: master-zaaf}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - tleilaxu fight: {in: carthag, against: harkonnen}
  - tleilaxu plan: {leader: hidar-fen-ajidica}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 3, phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 1, to: arrakeen}  # the last of their 5 spice
  - until: {phase: battle, faction: tleilaxu}
  - tleilaxu fight: {in: arrakeen, against: atreides}
  - tleilaxu plan: {leader: zoal}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {turn: 4, phase: charity, faction: tleilaxu}
  - tleilaxu claim-charity
  - until: {phase: revival, faction: tleilaxu}
  - tleilaxu revive: {leader: blin}
  - harkonnen karama: {cancel: tleilaxu-early-revival}
    refused: tleilaxu.karama.early-revival
  - tleilaxu revive: {leader: wykk}
  - harkonnen karama: {cancel: tleilaxu-early-revival}
  - expect: {tleilaxu: {spice: 1, leaders: [blin]}}
