title: Under whole-move one force takes 2 spice in all, however many piles the route touches
cites:
  - mobile-stronghold.collect: ix-tleilaxu p9
from: ../openings/one-suboid-drives-the-stronghold.yaml
rulings: {mobile-stronghold-capacity: whole-move}
steps:
  - ixians move-stronghold: {route: [funeral-plain, plastic-basin@14]}
  - expect:
      ixians: {spice: 12}
