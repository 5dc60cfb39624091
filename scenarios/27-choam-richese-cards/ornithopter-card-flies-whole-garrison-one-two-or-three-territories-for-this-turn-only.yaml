title: The Ornithopter card flies a whole garrison one, two or three territories, for this turn only
cites:
  - ornithopter.three-territories
start:
  game: [basic, advanced]
  factions: {guild: 8, richese: 11, emperor: 14}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - guild bid: 1
  - until: {phase: shipment, faction: guild}
  - guild ornithopter: one-group
branches:
  one:
    - guild move: {forces: 5, from: tueks-sietch, to: pasty-mesa@6}
    - expect:
        public: {board.pasty-mesa.guild: 5}
  two:
    - guild move: {forces: 5, from: tueks-sietch, to: red-chasm}
    - expect:
        public: {board.red-chasm.guild: 5}
  three:
    - guild move: {forces: 5, from: tueks-sietch, to: imperial-basin@9}
    - expect:
        public: {board.imperial-basin.guild: 5}
    - until: {turn: 2, phase: shipment, faction: guild}
    - guild move: {forces: 1, from: imperial-basin, to: red-chasm}
      refused: movement.on-foot
