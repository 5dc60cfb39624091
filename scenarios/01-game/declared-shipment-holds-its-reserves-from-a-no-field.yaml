title: Richese cannot reveal a token that would take the reserves of its waiting shipment
cites:
  - game.declared-action
start:
  game: basic
  factions: {richese: 8, guild: 11, emperor: 14}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 5, to: sietch-tabr}
  - emperor bribe: {to: richese, spice: 10}
  - guild bribe: {to: richese, spice: 5}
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
