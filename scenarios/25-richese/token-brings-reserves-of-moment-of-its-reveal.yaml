title: A token brings the reserves of the moment of its reveal, and nothing from the tanks
cites:
  - richese.no-field.materialize: revised-2.3 p34
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 11, harkonnen: 14}
steps:
  - until: bidding
  - richese cache-auction: last
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 9
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1  # the Emperor has 10 + 10
  - until: {prompt: offer}
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 20
  - until: {turn: 2, phase: shipment, faction: richese}
  - richese ship: {forces: 19, to: carthag}
  - until: {phase: battle, faction: richese}
  - richese fight: {in: carthag, against: harkonnen}
  - richese plan: {leader: talis-balt}
  - harkonnen plan: {leader: feyd-rautha}
  - until: {turn: 3, phase: shipment, faction: richese}
  - richese ship: {no-field: 5, to: sietch-tabr}
branches:
  one in reserves:
    - richese reveal-no-field
    - expect:
        public: {board.sietch-tabr.richese: 1}
        richese: {reserves: 0, tanks: 19}
  two more revived:
    - until: {turn: 4, phase: revival, faction: richese}
    - richese revive: {forces: 2}
    - richese reveal-no-field
    - expect:
        public: {board.sietch-tabr.richese: 3}
        richese: {reserves: 0, tanks: 17}
