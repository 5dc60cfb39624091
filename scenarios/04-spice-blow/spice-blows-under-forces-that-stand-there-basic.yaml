title: Spice blows under the forces that stand there, and does them no harm (Basic)
cites:
  - spice-blow.territory: rulebook p8
start:
  game: basic
  factions: {emperor: 8, fremen: 11}
  turns: 2
  deal:
    spice: [red-chasm, the-great-flat]
steps:
  - until: {phase: shipment, faction: emperor}
branches:
  one faction:
    - emperor ship: {forces: 2, to: the-great-flat}
    - until: {turn: 2, phase: charity}
    - expect:
        public: {board.the-great-flat.spice: 10, board.the-great-flat.emperor: 2}
        emperor: {spice: 6}
  the Fremen:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 2, to: the-great-flat}
    - until: {turn: 2, phase: charity}
    - expect:
        public: {board.the-great-flat.spice: 10, board.the-great-flat.fremen: 2}
        fremen: {spice: 3}
