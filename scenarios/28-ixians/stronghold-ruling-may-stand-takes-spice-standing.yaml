title: Under may-stand the stronghold takes the spice beneath it without moving, in place of its move
cites:
  - mobile-stronghold.collect.only-moving: ix-tleilaxu p9
from: ../openings/one-suboid-drives-the-stronghold.yaml
rulings: {mobile-stronghold-standing: may-stand}
steps:
  - ixians move-stronghold: {route: []}
  - expect:
      ixians: {spice: 12, mobile-stronghold: the-great-flat@15, board.the-great-flat.spice: 8}
  - ixians move-stronghold: {route: [funeral-plain]}
    refused: mobile-stronghold.move
