title: No stronghold under the storm takes a shipment, not even from the faction that holds it
cites:
  - shipment.not-into-storm: rulebook p9
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, guild: 14, emperor: 17}
steps:
  - until: storm
  - emperor dial: 0
branches:
  Tuek's Sietch:
    - atreides dial: 4
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 1, to: tueks-sietch}
      refused: [shipment.not-into-storm, storm.obstruction]
  Arrakeen:
    - atreides dial: 9
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: arrakeen}
      refused: [shipment.not-into-storm, storm.obstruction]
  Carthag:
    - atreides dial: 10
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: carthag}
      refused: [shipment.not-into-storm, storm.obstruction]
  Sietch Tabr:
    - atreides dial: 13
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: sietch-tabr}
      refused: [shipment.not-into-storm, storm.obstruction]
  Habbanya Sietch:
    - atreides dial: 16
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: habbanya-sietch}
      refused: [shipment.not-into-storm, storm.obstruction]
  the Imperial Basin:
    - atreides dial: 9
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: imperial-basin@10}
      refused: [shipment.not-into-storm, storm.obstruction]
    - emperor ship: {forces: 1, to: imperial-basin@11}
