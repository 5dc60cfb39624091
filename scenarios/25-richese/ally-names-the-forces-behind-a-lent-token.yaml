title: An ally may name the forces that a lent token brings, as many as its number and out of its reserves
cites:
  - richese.alliance.no-field: choam-richese p6
  - richese.alliance.no-field-price
start:
  game: advanced
  factions: {emperor: 8, richese: 11}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {elite: 3}, to: habbanya-sietch}  # 10 - 3 + 2 = 9 spice, and two Sardaukar left in reserves
  - until: {turn: 2, prompt: nexus}
  - emperor ally: richese
  - richese ally: emperor
  - until: {turn: 2, phase: shipment, faction: emperor}
  - richese permit: {no-field: 3}
branches:
  a mix:
    - emperor ship: {no-field: 3, forces: {regular: 2, elite: 1}, to: carthag}
    - expect:
        public: {board.carthag.emperor: {regular: 2, elite: 1}, factions.richese.last-no-field: 3}
        emperor: {reserves: {regular: 13, elite: 1}, spice: 6}
  left unsaid, the fewest elites:
    - emperor ship: {no-field: 3, to: carthag}
    - expect:
        public: {board.carthag.emperor: 3}
  no other number, and none that it lacks:
    - emperor ship: {no-field: 3, forces: 2, to: carthag}
      refused: richese.alliance.no-field
    - emperor ship: {no-field: 3, forces: {regular: 3, elite: 1}, to: carthag}
      refused: richese.alliance.no-field
    - emperor ship: {no-field: 3, forces: {elite: 3}, to: carthag}
      refused: richese.alliance.no-field
  none with the zero:
    - richese permit: {no-field: 0}
    - emperor ship: {no-field: 0, forces: 1, to: carthag}
      refused: richese.alliance.no-field
