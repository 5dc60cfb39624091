title: Under that ruling Zoal costs 3 spice, and 6 once the discount is cancelled
cites:
  - tleilaxu.zoal.revival: faq-2020 p6
from: ../openings/zoal-and-three-forces-are-in-the-tanks.yaml
rulings: {zoal-revival-price: half-of-six}
steps:
  - tleilaxu revive: {leader: zoal}
branches:
  with the discount:
    - expect:
        tleilaxu: {spice: 7, dead-leaders: []}
  without it:
    - emperor karama: {cancel: tleilaxu-price}
    - tleilaxu revive: {leader: zoal}
    - expect:
        tleilaxu: {spice: 4, dead-leaders: []}
