title: A token lost to the storm rests on the short-reserves question only if its number exceeds the reserves
cites:
  - richese.no-field.storm-worm: revised-2.3 p34
start:
  game: basic
  factions: {richese: 8, atreides: 11, emperor: 14}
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
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 5, to: harg-pass@4}  # 5 + 15 - 2 = 18 spice
  - until: {turn: 2, phase: shipment, faction: richese}
branches:
  four in reserves:
    - richese ship: {forces: 16, to: sietch-tabr}
    - until: {turn: 3, phase: spice-blow}
      applies: no-field-loss-short-reserves
    - expect:
        richese: {tanks: 4, reserves: 0, board.sietch-tabr.richese: 16}
  five in reserves:
    - richese ship: {forces: 15, to: sietch-tabr}
    - until: {turn: 3, phase: spice-blow}
      without: no-field-loss-short-reserves
    - expect:
        richese: {tanks: 5, reserves: 0}
  six in reserves:
    - richese ship: {forces: 14, to: sietch-tabr}
    - until: {turn: 3, phase: spice-blow}
      without: no-field-loss-short-reserves
    - expect:
        richese: {tanks: 5, reserves: 1}
