title: A waiting shipment by a lent No-Field token holds its fare, and is withdrawn with nothing paid if Richese takes the loan back
cites:
  - game.declared-action
from: ../openings/richese-allies-with-the-atreides.yaml
steps:
  - richese permit: {no-field: 5}
  - atreides ship: {no-field: 5, to: carthag}
  - until: {prompt: cancel-richese-no-field}
branches:
  the token:
    - richese permit: {no-field: 3}
    - until: {prompt: shipment}
      applies: [game.declared-action]
    - expect:
        atreides: {spice: 10, board.carthag.atreides: 0}
    - atreides ship: {forces: 1, to: carthag}
  the fare:
    - atreides bribe: {to: guild, spice: 10}
      refused: game.declared-action
