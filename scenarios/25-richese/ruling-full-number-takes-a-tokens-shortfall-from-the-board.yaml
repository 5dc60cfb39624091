title: Under full-number what the reserves lack of a destroyed token's number is lost from Richese's largest surviving group
cites:
  - richese.no-field.storm-worm: revised-2.3 p34
start:
  game: basic
  factions: {richese: 8, atreides: 11, emperor: 14}
  rulings: {no-field-loss-short-reserves: full-number}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: bidding
  - richese cache-auction: last
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 4
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1  # the Emperor has 10 + 5
  - until: {prompt: offer}
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 15
  - until: {phase: shipment, faction: richese}  # 5 + 15 spice
branches:
  the storm:
    - richese ship: {no-field: 5, to: harg-pass@4}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {forces: 18, to: sietch-tabr}
    - richese move: {forces: 4, from: sietch-tabr, to: plastic-basin@14}
    - until: {turn: 3, phase: spice-blow}
    - expect:
        public: {board.sietch-tabr.richese: 11, board.plastic-basin.richese: 4}
        richese: {tanks: 5, reserves: 0, no-field: none}
  a worm:
    - richese ship: {no-field: 5, to: sihaya-ridge}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {forces: 18, to: sietch-tabr}
    - until: {turn: 3, prompt: nexus}
    - expect:
        public: {board.sietch-tabr.richese: 15}
        richese: {tanks: 5, reserves: 0, no-field: none}
  the largest group dies in the same storm:
    - richese ship: {no-field: 5, to: harg-pass@4}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {forces: 18, to: tueks-sietch}
    - richese move: {forces: 14, from: tueks-sietch, to: south-mesa@5}
    - until: {turn: 3, phase: spice-blow}
    - expect:
        public: {board.tueks-sietch.richese: 1}
        richese: {tanks: 19, reserves: 0}
  the reserves suffice:
    - richese ship: {no-field: 5, to: harg-pass@4}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {forces: 15, to: sietch-tabr}
    - until: {turn: 3, phase: spice-blow}
    - expect:
        public: {board.sietch-tabr.richese: 15}
        richese: {tanks: 5, reserves: 0}
