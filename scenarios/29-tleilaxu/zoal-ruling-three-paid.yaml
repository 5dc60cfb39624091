title: By default Zoal costs 3 spice, with or without the discount, whoever he died against
cites:
  - tleilaxu.zoal.revival: faq-2020 p6
from: ../openings/zoal-and-three-forces-are-in-the-tanks.yaml
rulings: {zoal-revival-price: three-paid}
branches:
  alone:
    - tleilaxu revive: {leader: zoal}
    - expect:
        tleilaxu: {spice: 7, dead-leaders: []}
  beside forces at half price:
    - tleilaxu revive: {forces: 3, leader: zoal}
    - expect:
        tleilaxu: {spice: 7, tanks: 0, dead-leaders: []}  # 10 - 3 - 1, and 1 for taking a free revival
  with the discount cancelled:
    - tleilaxu revive: {forces: 3, leader: zoal}
    - emperor karama: {cancel: tleilaxu-price}
    - tleilaxu revive: {leader: zoal}
    - expect:
        tleilaxu: {spice: 7, dead-leaders: []}
  with the last 3 spice:
    - tleilaxu bribe: {to: emperor, spice: 7}
    - tleilaxu revive: {leader: zoal}
    - expect:
        tleilaxu: {spice: 0, dead-leaders: []}
  not with 2:
    - tleilaxu bribe: {to: emperor, spice: 8}
    - tleilaxu revive: {leader: zoal}
      refused: tleilaxu.zoal.revival
