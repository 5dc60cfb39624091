title: Kulon lets CHOAM walk two territories, once
cites:
  - choam.worthless.kulon: choam-richese p7
  - choam.worthless.effect-instead: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {choam: [kulon]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 2, to: polar-sink}
branches:
  without the card:
    - choam move: {forces: 1, from: polar-sink, to: carthag}
      refused: movement.on-foot
  two territories:
    - choam kulon
    - choam move: {forces: 1, from: polar-sink, to: carthag}
    - expect:
        public: {board.carthag.choam: 1, discards.treachery: kulon}
        choam: {hand: [], spice: 4}  # 2 + 6 - 4
    - choam move: {forces: 1, from: polar-sink, to: arsunt@11}
      refused: movement.one-group
  not three:
    - choam kulon
    - choam move: {forces: 1, from: polar-sink, to: sietch-tabr}
      refused: [choam.worthless.kulon, movement.on-foot]
  not on another faction's turn:
    - choam done
    - choam kulon:
      refused: choam.worthless.kulon
  not on the next turn:
    - choam kulon
    - choam move: {forces: 1, from: polar-sink, to: arsunt@11}
    - until: {turn: 2, phase: shipment, faction: choam}
    - choam move: {forces: 1, from: polar-sink, to: carthag}
      refused: movement.on-foot
