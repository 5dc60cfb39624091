title: Jubba Cloak saves CHOAM's forces in a city once the Shield Wall is down
cites:
  - choam.worthless.jubba-cloak: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {choam: [jubba-cloak], atreides: [family-atomics]}
    storm: [2, 2]  # as far as idle dials move it
steps:
  - until: storm
  - choam dial: 6
  - emperor dial: 0  # the storm starts in sector 7
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 5, to: carthag}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: imperial-basin@9}
  - until: {turn: 2, prompt: storm-cards}
  - atreides family-atomics
  - until: {turn: 3, prompt: jubba-cloak}  # 7 + 2 + 2 = 11
  - choam jubba-cloak: carthag
  - expect:
      public: {storm: 11, board.carthag.choam: 5, board.arrakeen.atreides: 0}
      choam: {tanks: 0}
      atreides: {tanks: 11}
