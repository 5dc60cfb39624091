title: Under each-step one force takes 2 from a pile as it is entered, and 2 more as it is left
cites:
  - mobile-stronghold.collect: ix-tleilaxu p9
from: ../openings/one-suboid-drives-the-stronghold.yaml
rulings: {mobile-stronghold-capacity: each-step}
branches:
  across both:
    - ixians move-stronghold: {route: [funeral-plain, plastic-basin@14]}
    - expect:
        ixians: {spice: 16, board: {the-great-flat.spice: 8, funeral-plain.spice: 2}}
  from one to the other:
    - ixians move-stronghold: {route: [funeral-plain]}
    - expect:
        ixians: {spice: 14, board: {the-great-flat.spice: 8, funeral-plain.spice: 4}}
