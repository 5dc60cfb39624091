title: Family Atomics reveals a token on the Shield Wall and kills its forces, and leaves one elsewhere face down
cites:
  - richese.no-field.atomics
start:
  game: [basic, advanced]
  factions: {atreides: 8, richese: 11}
  deal:
    hands: {atreides: [family-atomics]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 1, from: arrakeen, to: imperial-basin@9}
  - until: {phase: shipment, faction: richese}
branches:
  on the wall:
    - richese ship: {no-field: 3, to: shield-wall@8}
    - until: {turn: 2, prompt: storm-cards}
    - atreides family-atomics
    - expect:
        public: {board.shield-wall.richese: 0, factions.richese: {tanks: 3, reserves: 17, no-field: none, last-no-field: 3}}
  the zero loses nothing:
    - richese ship: {no-field: 0, to: shield-wall@9}
    - until: {turn: 2, prompt: storm-cards}
    - atreides family-atomics
    - expect:
        public: {factions.richese: {tanks: 0, reserves: 20, no-field: none, last-no-field: 0}}
  beside the wall:
    - richese ship: {no-field: 3, to: pasty-mesa@8}
    - until: {turn: 2, prompt: storm-cards}
    - atreides family-atomics
    - expect:
        public: {factions.richese: {tanks: 0, no-field: {at: pasty-mesa@8, value: hidden}}}
