title: No flight ends in a stronghold under the storm, or in the storm over the Imperial Basin
cites:
  - movement.storm: rulebook p7
  - storm.obstruction: rulebook p7
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11}
steps:
  - until: storm
  - harkonnen dial: 0
branches:
  Carthag under the storm:
    - atreides dial: 10
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 1, from: arrakeen, to: carthag}
      refused: [movement.storm, storm.obstruction]
  Sietch Tabr under the storm:
    - atreides dial: 13
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen move: {forces: 1, from: carthag, to: sietch-tabr}
      refused: [movement.storm, storm.obstruction]
  out of Carthag:
    - atreides dial: 10
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen move: {forces: 1, from: carthag, to: hagga-basin@12}
      refused: [movement.storm, storm.obstruction]
  into the basin:
    - atreides dial: 8
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 1, from: arrakeen, to: imperial-basin@9}
      refused: [movement.storm, storm.obstruction]
    - atreides move: {forces: 1, from: arrakeen, to: imperial-basin@11}
    - expect:
        public: {board.imperial-basin@11.atreides: 1}
