title: The Kwisatz Haderach returns for the usual 2 spice, paid to the Tleilaxu, and shares the turn's one leader with early revival
cites:
  - tleilaxu.revival.payments: ix-tleilaxu p7
  - tleilaxu.early-revival.only-early: ix-tleilaxu p7
  - tleilaxu.early-revival.one-a-turn: faq-2020 p6
from: ../openings/kwisatz-haderach-is-dead-beside-the-tleilaxu.yaml
steps:
  - until: {phase: revival, faction: atreides}
branches:
  the Tleilaxu are paid:
    - atreides revive: {leader: kwisatz-haderach}
    - expect:
        atreides: {spice: 6, kwisatz-haderach: active}
        tleilaxu: {spice: 17}
  they cannot name another price:
    - tleilaxu offer-revival: {leader: kwisatz-haderach, spice: 5}
      refused: tleilaxu.early-revival.only-early
  no early revival after it:
    - tleilaxu offer-revival: {leader: duncan-idaho, spice: 1}
    - atreides revive: {leader: kwisatz-haderach}
    - atreides revive: {leader: duncan-idaho}
      refused: [tleilaxu.early-revival.one-a-turn, revival.leader-one-per-turn]
  nor it after an early revival:
    - tleilaxu offer-revival: {leader: duncan-idaho, spice: 1}
    - atreides revive: {leader: duncan-idaho}
    - atreides revive: {leader: kwisatz-haderach}
      refused: tleilaxu.early-revival.one-a-turn
