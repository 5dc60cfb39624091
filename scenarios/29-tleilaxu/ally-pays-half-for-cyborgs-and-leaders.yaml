title: The Ixians as the Tleilaxu's ally pay half for Cyborgs and for a leader, rounded up
cites:
  - tleilaxu.ally.half-price: ix-tleilaxu p7
from: ../openings/tleilaxu-ally-has-lost-five-ixian-leaders.yaml
branches:
  one paid Cyborg costs two:
    - ixians revive: {forces: {elite: 2}}
    - expect: {ixians: {spice: 3}, tleilaxu: {spice: 8}}  # 5 + 2 + 1
  two paid Cyborgs cost three:
    - ixians revive: {forces: {elite: 3}}
    - expect: {ixians: {spice: 2}, tleilaxu: {spice: 9}}
  a leader of strength five costs three:
    - ixians revive: {leader: ctair-pilru}
    - expect: {ixians: {spice: 2, leaders: [ctair-pilru]}, tleilaxu: {spice: 8}}
  a leader of strength four costs two, and is the only one:
    - ixians revive: {leader: dominic-vernius}
    - expect: {ixians: {spice: 3, leaders: [dominic-vernius]}, tleilaxu: {spice: 7}}
    - ixians revive: {leader: cammar-pilru}
      refused: revival.leader-one-per-turn
  without the discount:
    - tleilaxu permit: {revival-discount: false}
    - ixians revive: {forces: {elite: 2}, leader: cammar-pilru}
    - expect: {ixians: {spice: 1}, tleilaxu: {spice: 10}}  # 5 + 3 + 1 + 1
