title: Trip to Gamont on a 5 with two forces in reserves leaves one on the map
cites:
  - richese.no-field.trip-to-gamont
  - richese.no-field.materialize: revised-2.3 p34
start:
  game: basic
  factions: {richese: 8, choam: 11, emperor: 14}
  deal:
    hands: {choam: [trip-to-gamont]}
steps:
  - until: bidding
  - richese cache-auction: last
  - until: {prompt: bid, faction: choam}
  - choam bid: 4
  - until: {prompt: bid, faction: choam}
  - choam bid: 1  # the Emperor has 10 + 5
  - until: {prompt: offer}
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 15
  - until: {turn: 2, phase: storm}
  - until: {phase: shipment, faction: richese}
  - richese ship: {forces: 18, to: carthag}
  - until: {turn: 3, phase: storm}
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 5, to: sietch-tabr}
  - until: mentat
  - choam trip-to-gamont: {faction: richese, from: sietch-tabr}
  - until: {turn: 4, phase: storm}
  - expect:
      public: {board.sietch-tabr.richese: 1, board.carthag.richese: 18}
      richese: {reserves: 1, no-field: none}
