title: A first Ornithopter group that empties the city leaves the second on foot
cites:
  - ornithopter.two-groups
start:
  game: [basic, advanced]
  factions: {atreides: 8, richese: 11, emperor: 14}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - atreides bid: 1
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: polar-sink}
  - atreides ornithopter: two-groups
branches:
  the city is emptied:
    - atreides move: {forces: 10, from: arrakeen, to: hagga-basin@12}
    - atreides move: {forces: 2, from: polar-sink, to: sietch-tabr}
      refused: [movement.on-foot, ornithopter.two-groups]
    - atreides move: {forces: 2, from: polar-sink, to: cielago-north@1}
      refused: movement.storm
    - atreides move: {forces: 2, from: polar-sink, to: hagga-basin@12}
    - expect:
        public: {board.hagga-basin.atreides: 12}
  one force stays:
    - atreides move: {forces: 9, from: arrakeen, to: hagga-basin@12}
    - atreides move: {forces: 2, from: polar-sink, to: sietch-tabr}
    - expect:
        public: {board.sietch-tabr.atreides: 2}
  the second move goes unused:
    - atreides move: {forces: 1, from: arrakeen, to: old-gap@10}
    - until: {turn: 2, phase: shipment, faction: atreides}
    - atreides move: {forces: 1, from: arrakeen, to: old-gap@10}
    - atreides move: {forces: 1, from: arrakeen, to: basin}
      refused: movement.one-group
