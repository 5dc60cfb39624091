title: The storm bars Family Atomics when it lies between the force and the Wall
cites:
  - card.family-atomics.condition: rulebook p22
start:
  game: [basic, advanced]
  factions: {emperor: 14, guild: 17}
  deal:
    hands: {emperor: [family-atomics]}
steps:
  - until: storm
  - emperor dial: 6
  - guild dial: 0  # sector 7
  - until: {phase: shipment, faction: emperor}
branches:
  beyond the storm:
    - emperor ship: {forces: 1, to: pasty-mesa@6}
    - until: {turn: 2, prompt: storm-cards}
    - emperor family-atomics:
      refused: card.family-atomics.condition
  on the Wall's side:
    - emperor ship: {forces: 1, to: pasty-mesa@8}
    - until: {turn: 2, prompt: storm-cards}
    - emperor family-atomics
    - expect:
        public: {shield-wall: destroyed}
