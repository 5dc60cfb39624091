title: Every phase opens in its order when nobody has spice, a stronghold or forces in the tanks
cites:
  - game.phase-order: rulebook p7
start:
  game: basic
  factions: {emperor: 8, guild: 11}
  deal:
    spice: [cielago-south, cielago-north]
steps:
  - until: {prompt: bid, faction: guild}
  - guild bid: 5
  - emperor pass
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 15  # 10 + 5
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 5, from: tueks-sietch, to: pasty-mesa@5}
  - until: {turn: 2, phase: storm, prompt: phase-start}
  - until: {phase: spice-blow, prompt: phase-start}  # 1 + 2 = 3, past the first blow and over the second
  - until: {phase: charity, prompt: phase-start}
  - until: {phase: bidding, prompt: phase-start}
  - until: {phase: revival, prompt: phase-start}
  - until: {phase: shipment, faction: guild}
  - until: {phase: battle, prompt: phase-start}
  - until: {phase: collection, prompt: phase-start}
  - until: {phase: mentat, prompt: phase-start}
  - expect:
      public: {turn: 2, phase: mentat, board.cielago-south.spice: 0, board.cielago-north.spice: 0}
      emperor: {spice: 0}
      guild: {spice: 0}
