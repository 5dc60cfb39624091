title: Behind a 5 with two forces in reserves, Richese dials at most 2
cites:
  - richese.no-field.battle: revised-2.3 p34
from: ../openings/richese-has-two-reserves-behind-a-five.yaml
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: harg-pass@4}
  - until: {phase: battle, faction: richese}
  - richese fight: {in: harg-pass, against: atreides}
  - richese plan: {leader: ein-calimar, dial: 3}
    refused: richese.no-field.battle
  - richese plan: {leader: ein-calimar, dial: 2}
  - atreides plan: {leader: duncan-idaho}
  - expect:
      public: {battle.winner: richese, board.harg-pass.richese: 0}
      richese: {tanks: 2, reserves: 0}
