title: Under barred advisors may still make the move that the Ornithopter card does not take the place of
cites:
  - ornithopter.three-territories
start:
  game: advanced
  factions: {bene-gesserit: 8, richese: 11, atreides: 14}
  rulings: {ornithopter-advisors: barred}
  deal:
    hands: {bene-gesserit: [hajr]}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - bene-gesserit bid: 1
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, to: sietch-tabr}
  - bene-gesserit ornithopter: one-group
  - bene-gesserit move: {forces: 1, from: arrakeen, to: old-gap@10, as: fighters}
    refused: ornithopter.three-territories
  - bene-gesserit move: {forces: 1, from: sietch-tabr, to: polar-sink}
  - bene-gesserit hajr
  - bene-gesserit move: {forces: 1, from: arrakeen, to: old-gap@10}
  - expect:
      public: {board.arrakeen.bene-gesserit: 0}
