title: Under must-move the stronghold cannot take the spice beneath it without moving
cites:
  - mobile-stronghold.collect.only-moving: ix-tleilaxu p9
from: ../openings/one-suboid-drives-the-stronghold.yaml
rulings: {mobile-stronghold-standing: must-move}
steps:
  - ixians move-stronghold: {route: []}
    refused: mobile-stronghold.collect.only-moving
  - ixians move-stronghold: {route: [the-great-flat]}
    refused: [mobile-stronghold.move, mobile-stronghold.collect.only-moving]
