title: The storm is no protection from a worm, in the Imperial Basin or for Fremen who have lost their immunity
cites:
  - spice-blow.worm-devours: rulebook p8
start:
  game: advanced
  factions: {fremen: 14, atreides: 17}
  deal:
    hands: {fremen: [karama], atreides: [karama]}
    storm: [1]
steps:
  - until: storm
  - fremen dial: 9
  - atreides dial: 0  # 1 + 9 = 10
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 4, to: broken-land@11}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: imperial-basin@11}
  - until: {turn: 2, phase: spice-blow}
  - expect:
      public: {storm: 11, board.broken-land.fremen: 2, board.imperial-basin.atreides: 3}
branches:
  the imperial basin:
    - fremen special-karama: {worm: imperial-basin}
    - expect:
        public: {board.imperial-basin.atreides: 0, factions.atreides.tanks: 3}
  fremen without their immunity:
    - fremen special-karama: {worm: broken-land}
    - atreides karama: {cancel: worm-immunity}
    - expect:
        public: {board.broken-land.fremen: 0, factions.fremen.tanks: 4}
