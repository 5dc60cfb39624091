title: After the Tleilaxu special Karama, Tleilaxu Ghola still revives a leader and the Emperor's special Karama forces
cites:
  - tleilaxu.special-karama.cards
from: ../openings/tleilaxu-and-emperor-bring-karamas-to-revival.yaml
rulings: {tleilaxu-special-karama-scope: ordinary-revivals}
steps:
  - emperor revive: {forces: 3}
  - tleilaxu special-karama: {stop: emperor}
branches:
  Tleilaxu Ghola for a leader:
    - emperor tleilaxu-ghola: {leader: hasimir-fenring}
    - expect: {emperor: {dead-leaders: [], tanks: 3, spice: 6}}
  the special Karama for forces:
    - emperor special-karama: {forces: 3}
    - expect: {emperor: {tanks: 0, spice: 6}}
  the card lifts no bar:
    - emperor tleilaxu-ghola: {leader: hasimir-fenring}
    - emperor revive: {forces: 1}
      refused: tleilaxu.special-karama
