title: A force that is itself under the storm may set off Family Atomics
cites:
  - card.family-atomics.condition: rulebook p22
start:
  game: basic
  factions: {emperor: 14, guild: 17}
  deal:
    hands: {emperor: [family-atomics]}
steps:
  - until: storm
  - emperor dial: 5
  - guild dial: 0  # sector 6, and 8 after turn 2
  - until: {phase: shipment, faction: emperor}
branches:
  on the Wall:
    - emperor ship: {forces: 1, to: shield-wall@8}
    - until: {turn: 3, prompt: storm-cards}
    - expect:
        public: {storm: 8}
    - emperor family-atomics
    - expect:
        public: {shield-wall: destroyed}
  next to the Wall:
    - emperor ship: {forces: 1, to: pasty-mesa@8}
    - until: {turn: 3, prompt: storm-cards}
    - emperor family-atomics
    - expect:
        public: {shield-wall: destroyed}
