title: Under barred advisors move by neither use of the Ornithopter card, and fighters still do
cites:
  - ornithopter.three-territories
  - ornithopter.two-groups
start:
  game: advanced
  factions: {bene-gesserit: 8, richese: 11, atreides: 14}
  rulings: {ornithopter-advisors: barred}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - bene-gesserit bid: 1
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, to: sietch-tabr}
branches:
  one group:
    - bene-gesserit ornithopter: one-group
    - bene-gesserit move: {forces: 1, from: arrakeen, to: hagga-basin@13}
      refused: ornithopter.three-territories
    - bene-gesserit move: {forces: 1, from: sietch-tabr, to: polar-sink}
    - expect:
        public: {board.polar-sink.bene-gesserit: 1}
  two groups:
    - bene-gesserit ornithopter: two-groups
    - bene-gesserit move: {forces: 1, from: arrakeen, to: old-gap@10}
      refused: ornithopter.two-groups
