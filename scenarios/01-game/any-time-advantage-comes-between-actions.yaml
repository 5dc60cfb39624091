title: An any-time advantage waits for another player's action to be finished, but may follow a declaration
cites:
  - game.any-time
start:
  game: advanced
  factions: {richese: 8, atreides: 11, guild: 14}
  deal:
    hands: {atreides: [truthtrance]}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: habbanya-sietch}
  - until: {phase: shipment, faction: atreides}
branches:
  not between a question and its answer:
    - atreides truthtrance: {ask: guild, whether: {spice-at-least: 1}}
    - richese reveal-no-field:
      refused: game.any-time
    - guild answer: yes
    - richese reveal-no-field
    - expect:
        public: {board.habbanya-sietch.richese: 3}
  between a shipment and the move:
    - atreides ship: {forces: 1, to: arrakeen}
    - richese reveal-no-field:
      without: [any-time-after-a-declaration]
    - expect:
        public: {board.habbanya-sietch.richese: 3, board.arrakeen.atreides: 11}
  while a declared shipment can still be stopped:
    - atreides ship: {forces: 1, to: arrakeen}
    - until: {prompt: stop-shipment}
    - richese reveal-no-field:
      applies: [any-time-after-a-declaration]
    - expect:
        public: {board.habbanya-sietch.richese: 3, board.arrakeen.atreides: 10}
