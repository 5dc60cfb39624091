title: The Tleilaxu can name no price for a leader that its owner may revive under the usual rules
cites:
  - tleilaxu.early-revival.only-early: ix-tleilaxu p7
from: ../openings/tleilaxu-see-the-emperor-lose-all-five-leaders.yaml
branches:
  all five are dead:
    - tleilaxu offer-revival: {leader: burseg, spice: 5}
      refused: tleilaxu.early-revival.only-early
    - emperor revive: {leader: burseg}
    - expect: {emperor: {spice: 2, leaders: [burseg]}}
  one is back, and revival is still open for the rest:
    - emperor revive: {leader: bashar}  # 5 - 2 = 3 spice
    - until: {turn: 5, phase: revival, faction: emperor}
    - tleilaxu offer-revival: {leader: burseg, spice: 1}
      refused: tleilaxu.early-revival.only-early
    - emperor revive: {leader: burseg}
    - expect: {emperor: {spice: 0, leaders: [burseg, bashar]}}
