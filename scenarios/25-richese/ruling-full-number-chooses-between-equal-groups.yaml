title: Under full-number equal groups lose by sector and then by name, no more is lost than is there, and a reveal by choice costs nothing
cites:
  - richese.no-field.storm-worm: revised-2.3 p34
start:
  game: basic
  factions: {richese: 8, atreides: 11, emperor: 14}
  rulings: {no-field-loss-short-reserves: full-number}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 10
  - atreides bribe: {to: richese, spice: 8}
  - until: {phase: shipment, faction: richese}  # 5 + 10 spice, and 8 to come
  - richese ship: {no-field: 5, to: harg-pass@4}
  - until: {turn: 2, phase: shipment, faction: richese}
branches:
  the lower sector:
    - richese ship: {forces: 18, to: carthag}
    - richese move: {forces: 9, from: carthag, to: tsimpo@12}
    - until: {turn: 3, phase: spice-blow}
    - expect:
        public: {board.carthag.richese: 6, board.tsimpo.richese: 9}
  the first name in one sector:
    - richese ship: {forces: 18, to: sietch-tabr}
    - richese move: {forces: 9, from: sietch-tabr, to: plastic-basin@14}
    - until: {turn: 3, phase: spice-blow}
    - expect:
        public: {board.plastic-basin.richese: 6, board.sietch-tabr.richese: 9}
  too few are left:
    - richese ship: {forces: 20, to: tueks-sietch}
    - richese move: {forces: 18, from: tueks-sietch, to: south-mesa@4}
    - until: {turn: 3, phase: spice-blow}
    - expect:
        richese: {tanks: 20, reserves: 0, board.tueks-sietch.richese: 0}
  a token that is revealed by choice costs nothing:
    - richese ship: {forces: 18, to: sietch-tabr}
    - richese reveal-no-field
    - until: {turn: 3, phase: spice-blow}
    - expect:
        richese: {tanks: 2, board.sietch-tabr.richese: 18}
