title: Family Atomics need the player's own force on the Shield Wall or in a territory next to it
cites:
  - card.family-atomics.condition: rulebook p22
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11}
  deal:
    hands: {emperor: [family-atomics]}
steps:
  - until: {phase: shipment, faction: emperor}
branches:
  on the Wall:
    - emperor ship: {forces: 1, to: shield-wall@9}
    - until: {turn: 2, prompt: storm-cards}
    - emperor family-atomics
    - expect:
        public: {shield-wall: destroyed}
  in the far sector of a neighbour:
    - emperor ship: {forces: 1, to: pasty-mesa@5}
    - until: {turn: 2, prompt: storm-cards}
    - emperor family-atomics
    - expect:
        public: {shield-wall: destroyed, board.pasty-mesa.emperor: 1}
  two territories away, with a rival on the Wall:
    - emperor ship: {forces: 1, to: rim-wall-west}
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 1, to: shield-wall@9}
    - until: {turn: 2, prompt: storm-cards}
    - emperor family-atomics:
      refused: card.family-atomics.condition
    - guild family-atomics:
      refused: [card.family-atomics.condition, card.discard-after-use]
  after the storm has moved:
    - emperor ship: {forces: 1, to: shield-wall@9}
    - until: {turn: 2, phase: spice-blow}
    - emperor family-atomics:
      refused: [card.family-atomics.condition, storm.card-window]
