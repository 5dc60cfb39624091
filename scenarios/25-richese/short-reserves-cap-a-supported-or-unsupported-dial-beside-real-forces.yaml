title: Beside real forces a token adds no more than the reserves hold, whether or not the forces are supported
cites:
  - richese.no-field.battle: revised-2.3 p34
start:
  game: advanced
  factions: {richese: 8, atreides: 11, emperor: 14}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 10
  - atreides bribe: {to: richese, spice: 9}
  - until: {phase: shipment, faction: richese}  # 5 + 10 spice, and 9 to come
branches:
  unsupported:
    - richese ship: {no-field: 5, to: habbanya-sietch}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {forces: 18, to: habbanya-sietch}
    - richese move: {forces: 16, from: habbanya-sietch, to: habbanya-ridge-flat@17}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: habbanya-sietch}
    - until: {prompt: fight}
    - richese fight: {in: habbanya-sietch, against: atreides}
    - richese plan: {leader: ein-calimar, dial: 2.5}
      refused: richese.no-field.battle
    - richese plan: {leader: ein-calimar, dial: 2}  # 2 forces, and 2 in reserves
    - atreides plan: {leader: duncan-idaho}
    - expect:
        public: {battle.winner: richese, board.habbanya-sietch.richese: 0}
        richese: {reserves: 0, tanks: 4}
  supported:
    - richese ship: {no-field: 5, to: habbanya-sietch}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {forces: 18, to: habbanya-sietch}
    - richese move: {forces: 16, from: habbanya-sietch, to: habbanya-ridge-flat@17}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: habbanya-sietch}
    - until: {prompt: fight}
    - richese fight: {in: habbanya-sietch, against: atreides}
    - richese plan: {leader: ein-calimar, dial: 5, spice: 5}
      refused: richese.no-field.battle
    - richese plan: {leader: ein-calimar, dial: 4, spice: 4}  # 2 forces, and 2 in reserves
    - atreides plan: {leader: duncan-idaho}
    - expect:
        public: {battle.winner: richese, board.habbanya-sietch.richese: 0}
        richese: {reserves: 0, tanks: 4}
  no reserves:
    - richese ship: {no-field: 3, to: habbanya-sietch}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {forces: 20, to: habbanya-sietch}
    - richese move: {forces: 18, from: habbanya-sietch, to: habbanya-ridge-flat@17}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: habbanya-sietch}
    - until: {prompt: fight}
    - richese fight: {in: habbanya-sietch, against: atreides}
    - richese plan: {leader: ein-calimar, dial: 1.5}
      refused: richese.no-field.battle
    - richese plan: {leader: ein-calimar, dial: 1}  # 2 forces, and 0 in reserves
    - atreides plan: {leader: duncan-idaho}
    - expect:
        public: {battle.winner: richese, board.habbanya-sietch.richese: 0}
        richese: {reserves: 0, tanks: 2}
