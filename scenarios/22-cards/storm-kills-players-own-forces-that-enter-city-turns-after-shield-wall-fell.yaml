title: The storm kills the player's own forces that enter a city turns after the Shield Wall fell
cites:
  - card.family-atomics.exposure: rulebook p22
start:
  game: [basic, advanced]
  factions: {emperor: 14, guild: 17}
  deal:
    hands: {emperor: [family-atomics]}
    storm: [2, 2]  # as far as idle dials move it
steps:
  - until: storm
  - emperor dial: 6
  - guild dial: 0  # the storm starts in sector 7
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: pasty-mesa@8}
  - until: {turn: 2, prompt: storm-cards}
  - emperor family-atomics
  - until: {phase: shipment, faction: emperor}
branches:
  Arrakeen:
    - emperor ship: {forces: 2, to: arrakeen}
    - until: {turn: 3, phase: spice-blow}  # 7 + 2 + 2 = 11
    - expect:
        public: {board.arrakeen.emperor: 0, board.pasty-mesa.emperor: 1}
        emperor: {tanks: 2}
  Carthag:
    - emperor ship: {forces: 2, to: carthag}
    - until: {turn: 3, phase: spice-blow}  # 7 + 2 + 2 = 11
    - expect:
        public: {board.carthag.emperor: 0}
        emperor: {tanks: 2}
  the far sector of the Imperial Basin:
    - emperor ship: {forces: 2, to: imperial-basin@11}
    - until: {turn: 3, phase: spice-blow}  # 7 + 2 + 2 = 11
    - expect:
        public: {board.imperial-basin.emperor: 0}
        emperor: {tanks: 2}
