title: Kulon lengthens the move of forces just shipped, into a stronghold too, and is gone by the next turn
cites:
  - choam.worthless.kulon: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11}
  deal:
    hands: {choam: [kulon]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 2, to: polar-sink}
  - choam kulon
branches:
  into an enemy's stronghold:
    - choam move: {forces: 2, from: polar-sink, to: arrakeen}
    - expect:
        public: {board.arrakeen.choam: 2}
  left unused:
    - until: {turn: 2, phase: shipment, faction: choam}
    - choam move: {forces: 2, from: polar-sink, to: arrakeen}
      refused: movement.on-foot
