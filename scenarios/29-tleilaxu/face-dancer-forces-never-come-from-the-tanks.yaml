title: The Tleilaxu cannot make up a shortage of reserves from the Tanks
cites:
  - face-dancers.replace
start:
  game: [basic, advanced]
  factions: {tleilaxu: 8, atreides: 11, harkonnen: 14, emperor: 17}
  deal:
    face-dancers: [thufir-hawat, feyd-rautha, blin]
steps:
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 2, to: arrakeen}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: tleilaxu}
  - tleilaxu fight: {in: arrakeen, against: atreides}
  - tleilaxu plan: {leader: blin}
  - atreides plan: {leader: thufir-hawat}
  - tleilaxu face-dance: {forces: 10}  # 2 are in the Tanks, and 8 in reserves
  - harkonnen fight: {in: carthag, against: emperor}
  - harkonnen plan: {leader: feyd-rautha}
  - emperor plan: {leader: bashar}
  - tleilaxu face-dance: {forces: 9}
    refused: face-dancers.replace
  - tleilaxu face-dance: {forces: 8, from: {arrakeen: 2}}
  - expect:
      tleilaxu: {reserves: 0, tanks: 2, board: {arrakeen.tleilaxu: 8, carthag.tleilaxu: 10}}
