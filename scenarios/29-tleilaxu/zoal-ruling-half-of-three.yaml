title: Under that ruling Zoal costs 2 spice, and 3 once the discount is cancelled
cites:
  - tleilaxu.zoal.revival: faq-2020 p6
from: ../openings/zoal-and-three-forces-are-in-the-tanks.yaml
rulings: {zoal-revival-price: half-of-three}
steps:
  - tleilaxu revive: {leader: zoal}
branches:
  with the discount:
    - expect:
        tleilaxu: {spice: 8, dead-leaders: []}
  without it:
    - emperor karama: {cancel: tleilaxu-price}
    - tleilaxu revive: {leader: zoal}
    - expect:
        tleilaxu: {spice: 7, dead-leaders: []}
