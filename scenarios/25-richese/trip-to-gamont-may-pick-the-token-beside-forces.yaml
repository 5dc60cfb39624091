title: Where Richese has forces and a token, Trip to Gamont reveals the token only if it is aimed at it
cites:
  - richese.no-field.trip-to-gamont
  - choam.worthless.trip-to-gamont: choam-richese p7
start:
  game: [basic, advanced]
  factions: {richese: 8, choam: 11}
  deal:
    hands: {choam: [trip-to-gamont]}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {forces: 2, to: habbanya-sietch}
  - until: {turn: 2, phase: shipment, faction: richese}
branches:
  at the three:
    - richese ship: {no-field: 3, to: habbanya-sietch}
    - until: mentat
    - choam trip-to-gamont: {faction: richese, from: habbanya-sietch, no-field: true}
    - until: {turn: 3}
    - expect:
        public: {board.habbanya-sietch.richese: 4, factions.richese: {reserves: 16, no-field: none}}  # 2 + 3 - 1
  at the zero, which leaves the other forces alone:
    - richese ship: {no-field: 0, to: habbanya-sietch}
    - until: mentat
    - choam trip-to-gamont: {faction: richese, from: habbanya-sietch, no-field: true}
    - until: {turn: 3}
    - expect:
        public: {board.habbanya-sietch.richese: 2, factions.richese: {reserves: 18, no-field: none}}
        choam: {hand: []}
  at nothing in particular:
    - richese ship: {no-field: 3, to: habbanya-sietch}
    - until: mentat
    - choam trip-to-gamont: {faction: richese, from: habbanya-sietch}
    - until: {turn: 3}
    - expect:
        public: {board.habbanya-sietch.richese: 1, factions.richese.no-field: {at: habbanya-sietch, value: hidden}}
  not at a token elsewhere, nor at both:
    - richese ship: {no-field: 3, to: carthag}
    - until: mentat
    - choam trip-to-gamont: {faction: richese, from: habbanya-sietch, no-field: true}
      refused: richese.no-field.trip-to-gamont
    - choam trip-to-gamont: {faction: richese, from: carthag, forces: 1, no-field: true}
      refused: choam.worthless.trip-to-gamont
