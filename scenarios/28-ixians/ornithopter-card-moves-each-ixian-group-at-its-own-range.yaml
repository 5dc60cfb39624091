title: The Ornithopter card takes Suboids three territories, or two groups each as far as it can walk
cites:
  - ixians.cyborgs.movement: ix-tleilaxu p9
  - ornithopter.two-groups
  - ornithopter.three-territories
start:
  game: [basic, advanced]
  factions: {ixians: 8, richese: 11}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - until: {prompt: offer}
  - richese offer: {card: ornithopter, method: silent}
  - ixians bid: 1
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {regular: 2, elite: 1}, to: habbanya-sietch}
branches:
  one group:
    - ixians ornithopter: one-group
    - ixians move: {forces: 2, from: habbanya-sietch, to: wind-pass@17}
    - expect: {public: {board.wind-pass.ixians: 2}}
  two groups:
    - ixians ornithopter: two-groups
    - ixians move: {forces: {elite: 1}, from: habbanya-sietch, to: false-wall-west@17}
    - ixians move: {forces: 2, from: habbanya-sietch, to: false-wall-west@17}
      refused: ixians.cyborgs.movement
    - ixians move: {forces: 2, from: habbanya-sietch, to: habbanya-ridge-flat@17}
    - expect: {public: {board.false-wall-west.ixians: {elite: 1}, board.habbanya-ridge-flat.ixians: 2}}
