title: A new set cannot answer the battle that used up the old one, but can answer the next in that phase
cites:
  - face-dancers.new-set
  - face-dancers.reveal
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, harkonnen: 14, tleilaxu: 17}
  deal:
    face-dancers: [hasimir-fenring, thufir-hawat, feyd-rautha, feyd-rautha, beast-rabban, blin]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: arrakeen}
  - emperor move: {forces: 2, from: arrakeen, to: carthag}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: sietch-tabr}
  - atreides move: {forces: 1, from: arrakeen, to: imperial-basin@10}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: sietch-tabr}
  - harkonnen move: {forces: 1, from: carthag, to: imperial-basin@10}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat}
  - tleilaxu face-dance
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: hasimir-fenring}
  - harkonnen plan: {leader: umman-kudu}
  - tleilaxu face-dance
  - atreides fight: {in: sietch-tabr, against: harkonnen}
  - atreides plan: {leader: duncan-idaho}
  - harkonnen plan: {leader: feyd-rautha}
  - tleilaxu face-dance
  - tleilaxu face-dance:  # they have drawn Feyd-Rautha again
    refused: [face-dancers.reveal, face-dancers.new-set]
  - atreides fight: {in: imperial-basin, against: harkonnen}
  - atreides plan: {leader: dr-wellington-yueh}
  - harkonnen plan: {leader: beast-rabban}
  - tleilaxu face-dance
  - expect:
      tleilaxu: {face-dancers: [feyd-rautha, blin], revealed-face-dancers: [beast-rabban]}
      harkonnen: {dead-leaders: [feyd-rautha, beast-rabban]}
