title: Under not-together a faction that has played Hajr or Ornithopter cannot play the other in that turn
cites:
  - ornithopter.two-groups
  - ornithopter.three-territories
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11}
  rulings: {ornithopter-with-hajr: not-together}
  deal:
    hands: {emperor: [hajr]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: polar-sink}
branches:
  hajr first:
    - emperor move: {forces: 1, from: polar-sink, to: arsunt@11}
    - emperor hajr
    - emperor ornithopter: one-group
      refused: ornithopter.three-territories
    - emperor ornithopter: two-groups
      refused: ornithopter.two-groups
  one group first:
    - emperor ornithopter: one-group
    - emperor move: {forces: 1, from: polar-sink, to: sietch-tabr}
    - emperor hajr:
      refused: ornithopter.three-territories
  two groups first:
    - emperor ornithopter: two-groups
    - emperor move: {forces: 1, from: polar-sink, to: arsunt@11}
    - emperor hajr:
      refused: ornithopter.two-groups
  in the next turn:
    - emperor ornithopter: one-group
    - emperor move: {forces: 1, from: polar-sink, to: sietch-tabr}
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor move: {forces: 1, from: polar-sink, to: arsunt@11}
    - emperor hajr
    - expect:
        emperor: {hand: []}
