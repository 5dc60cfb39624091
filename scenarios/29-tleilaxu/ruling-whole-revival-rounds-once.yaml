title: Under the ruling whole-revival a Cyborg and a leader revived together are halved on their total
cites:
  - tleilaxu.ally.half-price: ix-tleilaxu p7
from: ../openings/tleilaxu-ally-has-lost-five-ixian-leaders.yaml
rulings: {half-price-rounding: whole-revival}
steps:
  - ixians revive: {forces: {elite: 2}, leader: ctair-pilru}  # one Cyborg is free
  - expect:
      ixians: {spice: 1}  # 5 - (3 + 5) / 2
      tleilaxu: {spice: 10}
