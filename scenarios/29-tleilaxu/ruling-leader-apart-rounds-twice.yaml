title: Under the ruling leader-apart a Cyborg and a leader revived together are each rounded up
cites:
  - tleilaxu.ally.half-price: ix-tleilaxu p7
from: ../openings/tleilaxu-ally-has-lost-five-ixian-leaders.yaml
rulings: {half-price-rounding: leader-apart}
steps:
  - ixians revive: {forces: {elite: 2}, leader: ctair-pilru}  # one Cyborg is free
  - expect:
      ixians: {spice: 0}  # 5 - 2 - 3
      tleilaxu: {spice: 11}
