title: Under not-once-declared an any-time advantage waits until a declared shipment has landed, though a card or a bribe need not
cites:
  - game.any-time
start:
  game: advanced
  factions: {richese: 8, atreides: 11, guild: 14}
  rulings: {any-time-after-a-declaration: not-once-declared}
  deal:
    hands: {guild: [truthtrance]}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: habbanya-sietch}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: arrakeen}
  - until: {prompt: stop-shipment}
branches:
  the advantage:
    - richese reveal-no-field:
      refused: game.any-time
    - until: {prompt: cancel-shipment-payment}
    - richese reveal-no-field:
      refused: game.any-time
    - until: {prompt: shipment}
    - richese reveal-no-field
    - atreides done
    - expect:
        public: {board.habbanya-sietch.richese: 3, board.arrakeen.atreides: 11}
  a bribe and a card:
    - guild bribe: {to: richese, spice: 1}
    - guild truthtrance: {ask: atreides, whether: {spice-at-least: 1}}
    - atreides answer: yes
    - expect:
        public: {factions.richese.bribes: 1, truthtrance.answer: yes}
