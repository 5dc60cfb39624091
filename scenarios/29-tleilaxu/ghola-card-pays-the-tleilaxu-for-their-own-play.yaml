title: The Tleilaxu get 1 spice for playing Tleilaxu Ghola themselves, but the card revives none but their own dead
cites:
  - tleilaxu.income.ghola-card: ix-tleilaxu p7
  - tleilaxu.gholas.which
from: ../openings/tleilaxu-and-three-rivals-have-dead.yaml
deal:
  treachery: [tleilaxu-ghola]
steps:
  - until: {prompt: bid}
  - tleilaxu bid: 1  # 15 - 1 = 14 spice
  - until: {phase: shipment, faction: tleilaxu}
branches:
  five forces:
    - tleilaxu tleilaxu-ghola: {forces: 5}
    - skip: cancel-tleilaxu-income
    - expect: {tleilaxu: {spice: 15, tanks: 0}}
  their own leader:
    - tleilaxu tleilaxu-ghola: {leader: master-zaaf}
    - skip: cancel-tleilaxu-income
    - expect: {tleilaxu: {spice: 15, dead-leaders: [blin]}}
  not a rival's leader, even in their Revival turn:
    - until: {turn: 3, phase: revival, faction: tleilaxu}
    - tleilaxu tleilaxu-ghola: {leader: thufir-hawat}
      refused: tleilaxu.gholas.which
