title: A group crosses a territory in which its ally and an enemy both stand
cites:
  - alliance.pass-through: faq-2020 p2
  - movement.through-enemies: rulebook p9
from: ../openings/atreides-and-harkonnen-are-allies-basic.yaml
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: polar-sink}
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: polar-sink}
  - until: {turn: 3, phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 2, from: carthag, to: cielago-north@2}
  - expect:
      public: {board.cielago-north.harkonnen: 2, board.polar-sink: {atreides: 1, guild: 1}}
