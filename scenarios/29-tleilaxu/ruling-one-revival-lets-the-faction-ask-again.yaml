title: Under the ruling one-revival a faction whose revival was stopped may declare it again
cites:
  - tleilaxu.special-karama: faq-2020 p3
from: ../openings/tleilaxu-and-emperor-bring-karamas-to-revival.yaml
rulings: {tleilaxu-special-karama-scope: one-revival}
steps:
  - emperor revive: {forces: 3}
  - tleilaxu special-karama: {stop: emperor}
  - expect: {emperor: {spice: 6, tanks: 3}}
  - emperor revive: {forces: 3}
  - expect:
      emperor: {spice: 2, tanks: 0}
      tleilaxu: {spice: 19}  # 14 + 4 + 1
