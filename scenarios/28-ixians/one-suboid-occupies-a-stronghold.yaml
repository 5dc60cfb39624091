title: A single Suboid occupies a stronghold as any force does
cites:
  - ixians.forces.one-token
start:
  game: [basic, advanced]
  factions: {ixians: 8, emperor: 11, guild: 14}
steps:
  - until: {phase: shipment, faction: ixians}
branches:
  it shuts out a third faction:
    - ixians ship: {forces: 1, to: tueks-sietch}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: tueks-sietch}
      refused: shipment.stronghold-limit
  it gives ornithopters:
    - ixians ship: {forces: 1, to: arrakeen}
    - ixians move: {forces: 1, from: arrakeen, to: wind-pass@15}
    - expect: {public: {board.wind-pass.ixians: 1}}
  it counts toward victory:
    - ixians ship: {forces: 1, to: arrakeen}
    - until: {turn: 2, phase: shipment, faction: ixians}
    - ixians ship: {forces: 1, to: carthag}  # with their own, three strongholds
    - until: game-over
    - expect: {public: {turn: 2, winners: [ixians]}}
