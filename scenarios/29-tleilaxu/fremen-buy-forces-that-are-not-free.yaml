title: With the Tleilaxu in the game the Fremen pay them 2 spice for each force within their limit that is not free
cites:
  - tleilaxu.limit.fremen
from: ../openings/fremen-and-choam-have-dead-beside-the-tleilaxu.yaml
deal:
  hands: {choam: [la-la-la]}
steps:
  - until: {phase: revival, faction: fremen}
branches:
  no fourth under the ordinary limit:
    - fremen revive: {forces: 4}
      refused: [revival.force-limit, fremen.revival]
  the fourth and fifth under a raised limit:
    - tleilaxu raise-limit: fremen
    - fremen revive: {forces: 6}
      refused: [tleilaxu.limit.raise, revival.force-limit]
    - fremen revive: {forces: 5}
    - expect:
        fremen: {spice: 3, tanks: 1}
        tleilaxu: {spice: 10}  # 5 + 4 + 1
  all three after La La La:
    - choam la-la-la: fremen
    - fremen revive: {forces: 3}
    - expect:
        fremen: {spice: 1, tanks: 3}
        tleilaxu: {spice: 11}  # 5 + 6, and no free revival was taken
