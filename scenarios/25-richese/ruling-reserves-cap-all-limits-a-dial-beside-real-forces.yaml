title: Under reserves-cap-all Richese dials no more forces than its reserves hold where it has a token, real forces beside it or not
cites:
  - richese.no-field.battle: revised-2.3 p34
start:
  game: basic
  factions: {richese: 8, atreides: 11, emperor: 14}
  rulings: {no-field-mixed-dial: reserves-cap-all}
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
  - richese ship: {no-field: 3, to: habbanya-sietch}
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: first
  - until: {phase: shipment, faction: richese}
branches:
  four in reserves:
    - richese ship: {forces: 16, to: habbanya-sietch}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: habbanya-sietch}
    - until: {prompt: fight}
    - richese fight: {in: habbanya-sietch, against: atreides}
    - richese plan: {leader: ein-calimar, dial: 5}
      refused: richese.no-field.battle
    - richese plan: {leader: ein-calimar, dial: 4}
    - atreides plan: {leader: duncan-idaho}
    - expect:
        public: {battle.winner: richese, board.habbanya-sietch.richese: 15}  # 16 + 3 - 4
        richese: {reserves: 1, tanks: 4}
  reserves to spare:
    - richese ship: {forces: 2, to: habbanya-sietch}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: habbanya-sietch}
    - until: {prompt: fight}
    - richese fight: {in: habbanya-sietch, against: atreides}
    - richese plan: {leader: ein-calimar, dial: 6}
      refused: richese.no-field.battle
    - richese plan: {leader: ein-calimar, dial: 5}
    - atreides plan: {leader: duncan-idaho}
    - expect:
        richese: {reserves: 15, tanks: 5}
  the token was revealed before the battle:
    - richese ship: {forces: 16, to: habbanya-sietch}
    - richese reveal-no-field
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: habbanya-sietch}
    - until: {prompt: fight}
    - richese fight: {in: habbanya-sietch, against: atreides}
    - richese plan: {leader: ein-calimar, dial: 19}
    - atreides plan: {leader: duncan-idaho}
    - expect:
        richese: {reserves: 1, tanks: 19}
