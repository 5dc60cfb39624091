title: Kulon carries a whole garrison two territories, in a turn without a shipment
cites:
  - choam.worthless.kulon: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {choam: [kulon]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 8, to: tueks-sietch}
  - until: {turn: 2, phase: shipment, faction: choam}
  - choam kulon
  - choam move: {forces: 8, from: tueks-sietch, to: red-chasm}
  - expect:
      public: {board.red-chasm.choam: 8, board.tueks-sietch.choam: 0}
