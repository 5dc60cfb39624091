title: In the Basic game a move may not end with the ally in any sector, except in the Polar Sink
cites:
  - alliance.no-ending-together: faq-2020 p2
from: ../openings/atreides-and-harkonnen-are-allies-basic.yaml
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 2, from: arrakeen, to: carthag}
    refused: alliance.no-ending-together
  - atreides ship: {forces: 1, to: polar-sink}
  - atreides move: {forces: 2, from: arrakeen, to: imperial-basin@9}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 2, from: carthag, to: imperial-basin@11}
    refused: alliance.no-ending-together
  - harkonnen move: {forces: 2, from: carthag, to: polar-sink}
  - until: {turn: 4, phase: storm}
  - expect:
      public:
        board.polar-sink: {atreides: 1, harkonnen: 2}
        factions.atreides.tanks: 0
        factions.harkonnen.tanks: 0
