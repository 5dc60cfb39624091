title: The Ornithopter card rests on an open question only after Hajr or with advisors on the map
cites:
  - ornithopter.three-territories
  - ornithopter.two-groups
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, richese: 14}
  deal:
    hands: {bene-gesserit: [hajr]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - bene-gesserit bid: 1
  - until: {phase: shipment, faction: emperor}
branches:
  fighters, and no Hajr:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ornithopter: two-groups
      without: [ornithopter-with-hajr, ornithopter-advisors]
    - bene-gesserit move: {forces: 1, from: polar-sink, to: arsunt@11}
      applies: [ornithopter.two-groups]
    - expect:
        public: {board.arsunt.bene-gesserit: 1}
  after Hajr:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit move: {forces: 1, from: polar-sink, to: arsunt@11}
    - bene-gesserit hajr
    - bene-gesserit ornithopter: one-group
      applies: [ornithopter-with-hajr]
    - bene-gesserit move: {forces: 1, from: arsunt, to: sietch-tabr}
    - expect:
        public: {board.sietch-tabr.bene-gesserit: 1}
  an advisor flies:
    - emperor ship: {forces: 1, to: arsunt@11}
    - bene-gesserit accompany: arsunt@11
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ornithopter: one-group
      applies: [ornithopter-advisors]
    - bene-gesserit move: {forces: 1, from: arsunt, to: sietch-tabr}
    - expect:
        public: {board.sietch-tabr.bene-gesserit: 1}
