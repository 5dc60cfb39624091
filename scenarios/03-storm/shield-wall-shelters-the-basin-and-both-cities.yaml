title: The Imperial Basin, Arrakeen and Carthag are safe for as long as the Shield Wall stands
cites:
  - storm.shelter: rulebook p7
start:
  game: basic
  factions: {atreides: 14, harkonnen: 17}
  deal:
    hands: {atreides: [family-atomics]}
steps:
  - until: storm
  - atreides dial: 7
  - harkonnen dial: 0  # sector 8
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: imperial-basin@9}
  - atreides move: {forces: 3, from: arrakeen, to: old-gap@10}
  - until: {turn: 2, phase: storm}
  - atreides dial: 1
  - harkonnen dial: 2
branches:
  the wall stands:
    - expect:
        public:
          storm: 11
          board.imperial-basin.atreides: 2
          board.arrakeen.atreides: 7
          board.carthag.harkonnen: 10
          board.old-gap.atreides: 0
          factions.atreides.tanks: 3
  the wall falls:
    - atreides family-atomics
    - expect:
        public:
          storm: 11
          board.imperial-basin.atreides: 0
          board.arrakeen.atreides: 0
          board.carthag.harkonnen: 0
          factions.atreides.tanks: 12
