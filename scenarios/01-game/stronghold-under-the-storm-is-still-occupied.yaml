title: A faction occupies a stronghold that is under the storm, and wins with it
cites:
  - board.occupy: rulebook p11
  - victory.solo: rulebook p11
start:
  game: [basic, advanced]
  factions: {atreides: 2, emperor: 8, guild: 17}
  deal:
    storm: [2]
steps:
  - until: storm
  - atreides dial: 7
  - guild dial: 0  # 1 + 7 = 8, and 10 on turn 2, over Arrakeen
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: carthag}
  - atreides move: {forces: 1, from: carthag, to: plastic-basin@14}
  - until: {turn: 2, phase: shipment, faction: atreides}
  - atreides move: {forces: 1, from: plastic-basin, to: sietch-tabr}
  - until: game-over
  - expect:
      public: {turn: 2, storm: 10, winners: [atreides], victory: strongholds}
