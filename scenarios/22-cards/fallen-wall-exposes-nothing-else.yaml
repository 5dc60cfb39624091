title: After the blast the Shield Wall, Rim Wall West and Tuek's Sietch still shelter, while the Imperial Basin does not
cites:
  - card.family-atomics.blast: revised-2.3 p37
  - card.family-atomics.exposure: rulebook p22
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, atreides: 14}
  deal:
    hands: {emperor: [family-atomics]}
    storm: [2, 2, 2]  # as far as idle dials move it
steps:
  - until: storm
  - emperor dial: 2
  - atreides dial: 0  # the storm starts in sector 3
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: imperial-basin@9}
  - emperor move: {forces: 1, from: imperial-basin, to: rim-wall-west}
  - until: {turn: 2, prompt: storm-cards}
  - emperor family-atomics
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: shield-wall@8}
  - until: {turn: 4, phase: spice-blow}
  - expect:
      public: {storm: 9, board.shield-wall.emperor: 1, board.rim-wall-west.emperor: 1, board.tueks-sietch.guild: 5, board.imperial-basin.emperor: 0}
