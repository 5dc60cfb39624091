title: Under automatic-reveal the shipment of a second token reveals the first, unless a Karama stops that shipment
cites:
  - richese.no-field.one-on-planet: revised-2.3 p34
  - richese.no-field.materialize: revised-2.3 p34
  - richese.no-field.no-repeat: revised-2.3 p34
start:
  game: basic
  factions: {richese: 8, emperor: 11}
  rulings: {no-field-second-token: automatic-reveal}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: bidding
  - richese cache-auction: first
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: habbanya-sietch}
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: first
  - until: {phase: shipment, faction: richese}
branches:
  another token:
    - richese ship: {no-field: 5, to: sietch-tabr}
    - expect:
        richese: {no-field: {at: sietch-tabr@14, value: 5}, reserves: 17, spice: 3}
        public: {board.habbanya-sietch.richese: 3, factions.richese.no-field.value: hidden}
  not the same token:
    - richese ship: {no-field: 3, to: sietch-tabr}
      refused: richese.no-field.no-repeat
  the shipment is stopped:
    - richese ship: {no-field: 5, to: sietch-tabr}
    - emperor karama: {cancel: richese-no-field}
    - expect:
        richese: {no-field: {at: habbanya-sietch@17, value: 3}, reserves: 20, spice: 4}
