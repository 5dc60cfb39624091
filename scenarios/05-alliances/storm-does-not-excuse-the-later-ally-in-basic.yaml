title: In the Basic game the later ally loses its forces in a shared territory, wherever in it the storm stands
cites:
  - alliance.separation-basic: rulebook p12
start:
  game: basic
  factions: {emperor: 11, atreides: 14, harkonnen: 17}
  deal:
    hands: {emperor: [weather-control]}
    spice: [broken-land, hagga-basin, shai-hulud]
steps:
  - until: storm
  - harkonnen dial: 0
branches:
  the later ally is under the storm:
    - emperor dial: 2  # 1 + 2 = 3, and 5 on turn 2, over the first group to land
    - until: {turn: 1, phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: false-wall-east@5}
    - until: {turn: 2, phase: shipment, faction: atreides}
    - atreides ship: {forces: 3, to: false-wall-east@9}
    - until: {turn: 3, prompt: nexus}  # the storm is in sector 7
    - emperor ally: atreides
    - atreides ally: emperor
    - until: {turn: 4, phase: battle}
    - expect:
        public: {storm: 9, board.false-wall-east: {emperor: 2, atreides: 0}, factions.atreides.tanks: 3}
  the earlier ally is under the storm:
    - emperor dial: 2  # 1 + 2 = 3, and 5 on turn 2, over the first group to land
    - until: {turn: 1, phase: shipment, faction: atreides}
    - atreides ship: {forces: 3, to: false-wall-east@5}
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: false-wall-east@9}
    - until: {turn: 3, prompt: nexus}  # the storm is in sector 7
    - emperor ally: atreides
    - atreides ally: emperor
    - until: {turn: 4, phase: battle}
    - expect:
        public: {storm: 9, board.false-wall-east: {emperor: 2, atreides: 0}, factions.atreides.tanks: 3}
  the storm is between them:
    - emperor dial: 3  # 1 + 3 = 4, and 6 on turn 2, between the two groups
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: false-wall-east@5}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 3, to: false-wall-east@9}
    - until: {turn: 3, prompt: nexus}  # the storm is in sector 8
    - emperor ally: atreides
    - atreides ally: emperor
    - until: {turn: 4, prompt: storm-cards}
    - emperor weather-control: 0
    - until: battle
    - expect:
        public: {storm: 8, board.false-wall-east: {emperor: 2, atreides: 0}, factions.atreides.tanks: 3}
