title: Under the ruling ordinary-revivals a stopped faction revives nothing more that phase, but by Tleilaxu Ghola or the Emperor's special Karama
cites:
  - tleilaxu.special-karama: faq-2020 p3
  - tleilaxu.special-karama.cards
from: ../openings/tleilaxu-and-emperor-bring-karamas-to-revival.yaml
rulings: {tleilaxu-special-karama-scope: ordinary-revivals}
steps:
  - emperor revive: {forces: 3}
  - tleilaxu special-karama: {stop: emperor}
branches:
  no forces:
    - emperor revive: {forces: 1}
      refused: tleilaxu.special-karama
  no leader:
    - tleilaxu offer-revival: {leader: hasimir-fenring, spice: 1}
    - emperor revive: {leader: hasimir-fenring}
      refused: tleilaxu.special-karama
  Tleilaxu Ghola:
    - emperor tleilaxu-ghola: {forces: 3}
    - expect: {emperor: {tanks: 0}}
  the Emperor's special Karama:
    - emperor special-karama: {leader: hasimir-fenring}
    - expect: {emperor: {dead-leaders: []}}
