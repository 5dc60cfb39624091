title: Without Arrakeen or Carthag a group reaches only a bordering territory
cites:
  - movement.on-foot: rulebook p9
start:
  game: [basic, advanced]
  factions: {guild: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 2, from: tueks-sietch, to: the-minor-erg@5}
    refused: movement.on-foot
  - guild move: {forces: 2, from: tueks-sietch, to: red-chasm}
    refused: movement.on-foot
  - guild move: {forces: 2, from: tueks-sietch, to: south-mesa@5}
  - expect:
      public: {board.tueks-sietch.guild: 3, board.south-mesa@5.guild: 2}
