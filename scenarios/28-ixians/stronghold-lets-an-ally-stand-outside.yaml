title: An ally may stand in the sector that the stronghold points at, but can neither ship into it nor move it
cites:
  - mobile-stronghold.territory
  - mobile-stronghold.ship: ix-tleilaxu p9
  - mobile-stronghold.move: ix-tleilaxu p9
  - mobile-stronghold.move.passengers
from: ../openings/ixians-ally-with-the-emperor.yaml
branches:
  the ally lands at the door:
    - until: {turn: 3, prompt: move-stronghold}
    - ixians move-stronghold: {route: [false-wall-east@8]}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: false-wall-east@8}
    - until: {turn: 4, phase: battle}
    - expect:
        public: {board.false-wall-east.emperor: 2, board.hidden-mobile-stronghold.ixians: {regular: 3, elite: 3}}
  the stronghold comes to the ally:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: false-wall-east@8}
    - until: {turn: 3, prompt: move-stronghold}
    - ixians move-stronghold: {route: [false-wall-east@8]}
    - until: {turn: 4, phase: battle}
    - expect:
        public:
          mobile-stronghold: false-wall-east@8
          board.false-wall-east.emperor: 2
          board.hidden-mobile-stronghold.ixians: {regular: 3, elite: 3}
  the ally does not ship in, even when it is empty:
    - until: {phase: shipment, faction: ixians}
    - ixians move: {forces: {regular: 3, elite: 3}, from: hidden-mobile-stronghold, to: polar-sink}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: hidden-mobile-stronghold}
      refused: mobile-stronghold.ship
  the ally does not move it:
    - until: {turn: 3, prompt: move-stronghold}
    - emperor move-stronghold: {route: [false-wall-east@8]}
      refused: mobile-stronghold.move
