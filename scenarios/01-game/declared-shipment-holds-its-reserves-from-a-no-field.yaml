title: Richese cannot reveal a token that would take the reserves of its waiting shipment
cites:
  - game.declared-action
start:
  game: basic
  factions: {richese: 8, guild: 11, emperor: 14}
steps:
  - until: {turn: 1, phase: bidding}
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 10  # Richese has 5 + 10
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 5, to: sietch-tabr}
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - guild bid: 5  # 15 - 1 + 5 = 19
  - until: {turn: 2, phase: shipment, faction: richese}
branches:
  4 reserves are spare:
    - richese ship: {forces: 16, to: carthag}
    - until: {prompt: cancel-shipment-payment}
    - richese reveal-no-field:
      refused: game.declared-action
  5 reserves are spare:
    - richese ship: {forces: 15, to: carthag}
    - until: {prompt: cancel-shipment-payment}
    - richese reveal-no-field
    - richese done
    - expect:
        richese: {reserves: 0, board.carthag.richese: 15, board.sietch-tabr.richese: 5}
