title: The Fremen call a worm to any sand, late in the game and with no forces on the map
cites:
  - fremen.special-karama: rulebook p14
start:
  game: advanced
  factions: {emperor: 8, fremen: 11, atreides: 14}
  deal:
    hands: {fremen: [karama]}
    storm: [1, 1]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: sietch-tabr}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: imperial-basin@9}
  - atreides move: {forces: 2, from: arrakeen, to: imperial-basin@11}
  - until: battle
  - emperor fight: {in: sietch-tabr, against: fremen}
  - emperor plan: {leader: hasimir-fenring}
  - fremen plan: {leader: jamis}
  - until: {turn: 3, phase: spice-blow}
branches:
  the Imperial Basin, in every sector:
    - fremen special-karama: {worm: imperial-basin}
    - expect:
        public: {board.imperial-basin.atreides: 0, factions.atreides.tanks: 3, board.arrakeen.atreides: 8}
  empty sand under the storm still brings a Nexus:
    - fremen special-karama: {worm: cielago-east}
    - until: {prompt: nexus}
    - fremen ally: atreides
    - atreides ally: fremen
    - until: charity
    - expect:
        public: {storm: 3, factions.fremen.ally: atreides}
  not in the Storm phase:
    - until: {turn: 4, phase: storm}
    - fremen special-karama: {worm: imperial-basin}
      refused: fremen.special-karama
