title: Under each-pile one force takes 2 from each pile, once, however often the route comes back to it
cites:
  - mobile-stronghold.collect: ix-tleilaxu p9
from: ../openings/one-suboid-drives-the-stronghold.yaml
rulings: {mobile-stronghold-capacity: each-pile}
branches:
  across both:
    - ixians move-stronghold: {route: [funeral-plain, plastic-basin@14]}
    - expect:
        ixians: {spice: 14, board: {the-great-flat.spice: 8, funeral-plain.spice: 4}}
  to and fro:
    - ixians move-stronghold: {route: [funeral-plain, the-great-flat, funeral-plain]}
    - expect:
        ixians: {spice: 14, board: {the-great-flat.spice: 8, funeral-plain.spice: 4}}
