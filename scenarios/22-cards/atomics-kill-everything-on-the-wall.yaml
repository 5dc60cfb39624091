title: The blast kills all forces on the Wall, the card leaves the game and the Wall still shelters
cites:
  - card.family-atomics.blast: revised-2.3 p37
start:
  game: [basic, advanced]
  factions: {emperor: 14, guild: 17}
  deal:
    hands: {emperor: [family-atomics]}
steps:
  - until: storm
  - emperor dial: 3
  - guild dial: 0  # sector 4
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: shield-wall@8}
  - emperor move: {forces: 1, from: shield-wall@8, to: shield-wall@9}
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 2, from: tueks-sietch, to: pasty-mesa@8}
  - until: {turn: 2, prompt: storm-cards}
  - emperor family-atomics
  - expect:
      emperor: {board: {shield-wall.emperor: 0, pasty-mesa.guild: 2}, tanks: 3, hand: [], discards.size: 0}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: shield-wall@8}
  - until: {turn: 5, phase: spice-blow}  # the storm has reached sector 8 by now
  - expect:
      public: {board.shield-wall.emperor: 1}
