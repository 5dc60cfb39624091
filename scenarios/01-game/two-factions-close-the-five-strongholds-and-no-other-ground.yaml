title: Two other factions close each of the five strongholds to a shipment, and no other ground
cites:
  - board.strongholds
  - shipment.stronghold-limit: rulebook p9
start:
  game: [basic, advanced]
  factions: [atreides, harkonnen, emperor, guild]
steps:
  - until: {phase: shipment, faction: atreides}
branches:
  arrakeen:
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: arrakeen}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
      refused: shipment.stronghold-limit
  carthag:
    - atreides ship: {forces: 1, to: carthag}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: carthag}
      refused: shipment.stronghold-limit
  tueks sietch:
    - atreides ship: {forces: 1, to: tueks-sietch}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: tueks-sietch}
      refused: shipment.stronghold-limit
  sietch tabr:
    - atreides ship: {forces: 1, to: sietch-tabr}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: sietch-tabr}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: sietch-tabr}
      refused: shipment.stronghold-limit
  habbanya sietch:
    - atreides ship: {forces: 1, to: habbanya-sietch}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: habbanya-sietch}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: habbanya-sietch}
      refused: shipment.stronghold-limit
  rock:
    - atreides ship: {forces: 1, to: rim-wall-west}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: rim-wall-west}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: rim-wall-west}
    - expect:
        public: {board.rim-wall-west: {atreides: 1, harkonnen: 1, emperor: 1}}
  the shield wall:
    - atreides ship: {forces: 1, to: shield-wall@8}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: shield-wall@8}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: shield-wall@8}
    - expect:
        public: {board.shield-wall@8: {atreides: 1, harkonnen: 1, emperor: 1}}
  the imperial basin:
    - atreides ship: {forces: 1, to: imperial-basin@10}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: imperial-basin@10}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: imperial-basin@10}
    - expect:
        public: {board.imperial-basin@10: {atreides: 1, harkonnen: 1, emperor: 1}}
  sand:
    - atreides ship: {forces: 1, to: red-chasm}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: red-chasm}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: red-chasm}
    - expect:
        public: {board.red-chasm: {atreides: 1, harkonnen: 1, emperor: 1}}
  the polar sink:
    - atreides ship: {forces: 1, to: polar-sink}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: polar-sink}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: polar-sink}
    - expect:
        public: {board.polar-sink: {atreides: 1, harkonnen: 1, emperor: 1}}
