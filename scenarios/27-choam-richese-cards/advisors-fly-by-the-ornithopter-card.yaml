title: Advisors may move three territories by the Ornithopter card
cites:
  - ornithopter.three-territories
start:
  game: advanced
  factions: {bene-gesserit: 8, richese: 11, atreides: 14, guild: 17}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - bene-gesserit bid: 1
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ornithopter: one-group
  - bene-gesserit move: {forces: 1, from: arrakeen, to: hagga-basin@13}
  - expect:
      public: {board.hagga-basin.bene-gesserit: 1, board.arrakeen.bene-gesserit: 0}
