title: With the Shield Wall down, the storm kills in the cities only when it reaches them and spares other shelters
cites:
  - card.family-atomics.exposure: rulebook p22
  - storm.shelter: rulebook p7
start:
  game: [basic, advanced]
  factions: {emperor: 14, atreides: 17, harkonnen: 2, guild: 5}
  deal:
    hands: {emperor: [family-atomics]}
    storm: [2, 2, 2, 2]  # as far as idle dials move it
branches:
  short of them:
    - until: storm
    - harkonnen dial: 3
    - atreides dial: 0  # the storm starts in sector 4
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: pasty-mesa@8}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 2, to: rim-wall-west}
    - atreides move: {forces: 3, from: arrakeen, to: imperial-basin@9}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: polar-sink}
    - until: {turn: 2, prompt: storm-cards}
    - emperor family-atomics
    - until: {turn: 3, phase: spice-blow}  # 4 + 2 + 2 = 8
    - expect:
        public:
          storm: 8
          board.imperial-basin.atreides: 3
          board.arrakeen.atreides: 7
          board.carthag.harkonnen: 10
          board.tueks-sietch.guild: 5
          board.pasty-mesa.emperor: 2
  one sector of the basin:
    - until: storm
    - harkonnen dial: 2
    - atreides dial: 0  # the storm starts in sector 3
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: pasty-mesa@8}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 2, to: rim-wall-west}
    - atreides move: {forces: 3, from: arrakeen, to: imperial-basin@9}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: polar-sink}
    - until: {turn: 2, prompt: storm-cards}
    - emperor family-atomics
    - until: {turn: 4, phase: spice-blow}  # 3 + 2 + 2 + 2 = 9
    - expect:
        public:
          board.imperial-basin.atreides: 0
          board.arrakeen.atreides: 7
          board.carthag.harkonnen: 10
          board.rim-wall-west.atreides: 2
        atreides: {tanks: 3}
  it halts on Arrakeen:
    - until: storm
    - harkonnen dial: 3
    - atreides dial: 0  # the storm starts in sector 4
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: pasty-mesa@8}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 2, to: rim-wall-west}
    - atreides move: {forces: 3, from: arrakeen, to: imperial-basin@9}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: polar-sink}
    - until: {turn: 2, prompt: storm-cards}
    - emperor family-atomics
    - until: {turn: 4, phase: spice-blow}  # 4 + 2 + 2 + 2 = 10
    - expect:
        public: {board.arrakeen.atreides: 0, board.carthag.harkonnen: 10}
        atreides: {tanks: 10}
        harkonnen: {tanks: 0}
  it halts on Carthag:
    - until: storm
    - harkonnen dial: 2
    - atreides dial: 0  # the storm starts in sector 3
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: pasty-mesa@8}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 2, to: rim-wall-west}
    - atreides move: {forces: 3, from: arrakeen, to: imperial-basin@9}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: polar-sink}
    - until: {turn: 2, prompt: storm-cards}
    - emperor family-atomics
    - until: {turn: 5, phase: spice-blow}  # 3 + 2 + 2 + 2 + 2 = 11
    - expect:
        public:
          board.arrakeen.atreides: 0
          board.carthag.harkonnen: 0
          board.polar-sink.harkonnen: 1
          board.tueks-sietch.guild: 5
          board.pasty-mesa.emperor: 2
          board.rim-wall-west.atreides: 2
        harkonnen: {tanks: 10}
