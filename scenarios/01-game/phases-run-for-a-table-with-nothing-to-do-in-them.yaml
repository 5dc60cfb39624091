title: Every phase opens in its order when nobody has spice, a stronghold or forces in the tanks
cites:
  - game.phase-order: rulebook p7
start:
  game: basic
  factions: {emperor: 8, guild: 11}
  deal:
    spice: [cielago-south]
steps:
  - until: storm
  - emperor dial: 1
  - guild dial: 0  # 1 + 1 = 2, over the blow
  - until: charity
  - emperor bribe: {to: guild, spice: 10}
  - guild bribe: {to: emperor, spice: 5}
  - until: {phase: bidding, prompt: phase-start}
  - until: {phase: revival, prompt: phase-start}
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 5, from: tueks-sietch, to: pasty-mesa@5}
  - until: {phase: battle, prompt: phase-start}
  - until: {phase: collection, prompt: phase-start}
  - until: {phase: mentat, prompt: phase-start}
  - expect:
      public: {turn: 1, phase: mentat, board.cielago-south.spice: 0}
      emperor: {spice: 0}
      guild: {spice: 0}
