title: Neither use of Ornithopter enters the storm or a full stronghold, and both carry forces just shipped
cites:
  - ornithopter.three-territories
  - ornithopter.two-groups
start:
  game: [basic, advanced]
  factions: {guild: 8, emperor: 11, atreides: 14, richese: 17}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: arrakeen}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: imperial-basin@10}
branches:
  one group:
    - emperor ornithopter: one-group
    - emperor move: {forces: 3, from: imperial-basin, to: arrakeen}
      refused: movement.stronghold-limit
    - emperor move: {forces: 3, from: imperial-basin, to: cielago-north@1}
      refused: movement.storm
    - emperor move: {forces: 2, from: imperial-basin, to: wind-pass-north@17}
    - emperor move: {forces: 1, from: imperial-basin, to: carthag}
      refused: movement.one-group
  two groups:
    - emperor ornithopter: two-groups
    - emperor move: {forces: 1, from: imperial-basin, to: polar-sink}
    - emperor move: {forces: 2, from: imperial-basin, to: arrakeen}
      refused: movement.stronghold-limit
    - emperor move: {forces: 2, from: imperial-basin, to: polar-sink}
    - expect:
        public: {board.polar-sink.emperor: 3}
