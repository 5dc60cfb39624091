title: Beside real forces a token adds no more to the dial than the reserves hold
cites:
  - richese.no-field.battle: revised-2.3 p34
start:
  game: basic
  factions: {richese: 8, atreides: 11, emperor: 14}
steps:
  - until: bidding
  - richese cache-auction: last
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 8
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1  # the Emperor has 10 + 9
  - until: {prompt: offer}
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 19
  - until: {phase: shipment, faction: richese}  # 5 + 19 spice
branches:
  the 5 with two reserves:
    - richese ship: {no-field: 5, to: habbanya-sietch}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {forces: 18, to: habbanya-sietch}
    - richese move: {forces: 16, from: habbanya-sietch, to: habbanya-ridge-flat@17}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: habbanya-sietch}
    - until: {prompt: fight}
    - richese fight: {in: habbanya-sietch, against: atreides}
    - richese plan: {leader: ein-calimar, dial: 5}
      refused: richese.no-field.battle
    - richese plan: {leader: ein-calimar, dial: 4}  # 2 forces, and 2 in reserves
    - atreides plan: {leader: duncan-idaho}
    - expect:
        public: {battle.winner: richese, board.habbanya-sietch.richese: 0}
        richese: {reserves: 0, tanks: 4}
  the 3 with one reserve:
    - richese ship: {no-field: 3, to: habbanya-sietch}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {forces: 19, to: habbanya-sietch}
    - richese move: {forces: 17, from: habbanya-sietch, to: habbanya-ridge-flat@17}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: habbanya-sietch}
    - until: {prompt: fight}
    - richese fight: {in: habbanya-sietch, against: atreides}
    - richese plan: {leader: ein-calimar, dial: 4}
      refused: richese.no-field.battle
    - richese plan: {leader: ein-calimar, dial: 3}  # 2 forces, and 1 in reserves
    - atreides plan: {leader: duncan-idaho}
    - expect:
        public: {battle.winner: richese, board.habbanya-sietch.richese: 0}
        richese: {reserves: 0, tanks: 3}
  the 5 with no reserves:
    - richese ship: {no-field: 5, to: habbanya-sietch}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {forces: 20, to: habbanya-sietch}
    - richese move: {forces: 18, from: habbanya-sietch, to: habbanya-ridge-flat@17}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: habbanya-sietch}
    - until: {prompt: fight}
    - richese fight: {in: habbanya-sietch, against: atreides}
    - richese plan: {leader: ein-calimar, dial: 3}
      refused: richese.no-field.battle
    - richese plan: {leader: ein-calimar, dial: 2}  # 2 forces, and 0 in reserves
    - atreides plan: {leader: duncan-idaho}
    - expect:
        public: {battle.winner: richese, board.habbanya-sietch.richese: 0}
        richese: {reserves: 0, tanks: 2}
