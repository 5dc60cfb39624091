title: Under the ruling everything a stopped faction cannot revive by a card or a special Karama until the phase is over
cites:
  - tleilaxu.special-karama: faq-2020 p3
  - tleilaxu.special-karama.cards
from: ../openings/tleilaxu-and-emperor-bring-karamas-to-revival.yaml
rulings: {tleilaxu-special-karama-scope: everything}
steps:
  - emperor revive: {forces: 3}
  - tleilaxu special-karama: {stop: emperor}
  - emperor revive: {forces: 1}
    refused: tleilaxu.special-karama
  - emperor tleilaxu-ghola: {forces: 3}
    refused: [tleilaxu.special-karama, tleilaxu.special-karama.cards]
  - emperor special-karama: {leader: hasimir-fenring}
    refused: [tleilaxu.special-karama, tleilaxu.special-karama.cards]
  - until: {phase: shipment, faction: tleilaxu}
  - emperor tleilaxu-ghola: {forces: 3}
  - expect: {emperor: {tanks: 0}}
