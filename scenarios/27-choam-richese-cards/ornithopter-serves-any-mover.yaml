title: Ornithopter moves one group three territories and no more, for a holder of a city, the Fremen or a No-Field token
cites:
  - ornithopter.three-territories
start:
  game: [basic, advanced]
  factions: {atreides: 8, fremen: 11, richese: 14}
branches:
  a holder of a city:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: ornithopter, method: silent}
    - atreides bid: 1
    - until: {phase: shipment, faction: atreides}
    - atreides ornithopter: one-group
    - atreides move: {forces: 2, from: arrakeen, to: cielago-west@18}
      refused: ornithopter.three-territories
    - atreides move: {forces: 2, from: arrakeen, to: wind-pass-north@17}
    - expect:
        atreides: {board.wind-pass-north.atreides: 2, hand-size: 1}
  the fremen:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: ornithopter, method: silent}
    - fremen bid: 1
    - until: {phase: shipment, faction: fremen}
    - fremen ornithopter: one-group
    - fremen move: {forces: 2, from: sietch-tabr, to: arrakeen}
      refused: ornithopter.three-territories
    - fremen move: {forces: 2, from: sietch-tabr, to: carthag}
    - expect:
        public: {board.carthag.fremen: 2}
  a token:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: ornithopter, method: silent}
    - richese bid: 1
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: sietch-tabr}
    - richese ornithopter: one-group
    - richese move: {no-field: true, from: sietch-tabr, to: carthag}
    - expect:
        richese: {no-field.at: carthag}
