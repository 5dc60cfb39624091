title: Under the ruling interrupt a paused shipment turn keeps what it had used up, and what it had paid a card for
cites:
  - juice-of-sapho.started-turn-protected
start:
  game: [basic, advanced]
  factions: {atreides: 8, richese: 11, emperor: 14}
  rulings: {sapho-other-started-turn: interrupt}
  deal:
    hands: {atreides: [hajr]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: atreides}
branches:
  a move stays made:
    - atreides move: {forces: 1, from: arrakeen, to: carthag}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - emperor ship: {forces: 1, to: sietch-tabr}
    - emperor move: {forces: 1, from: sietch-tabr, to: plastic-basin@14}
    - emperor done
    - atreides move: {forces: 1, from: arrakeen, to: carthag}
      refused: movement.one-group
  hajr's move is still to come:
    - atreides move: {forces: 1, from: arrakeen, to: carthag}
    - atreides hajr
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - emperor done
    - atreides move: {forces: 1, from: arrakeen, to: carthag}
    - expect:
        public: {board.carthag.atreides: 2}
  the paused faction cannot act:
    - atreides ship: {forces: 1, to: carthag}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - atreides move: {forces: 1, from: arrakeen, to: carthag}
      refused: [shipment.turn-order, juice-of-sapho.movement]
