title: A faction buys back one leader a turn
cites:
  - tleilaxu.early-revival.one-a-turn: faq-2020 p6
from: ../openings/tleilaxu-see-the-emperor-down-to-one-leader.yaml
steps:
  - until: {phase: revival, faction: emperor}
  - tleilaxu offer-revival: {leader: burseg, spice: 1}
  - emperor revive: {leader: burseg}
branches:
  no second that turn:
    - tleilaxu offer-revival: {leader: caid, spice: 1}
    - emperor revive: {leader: caid}
      refused: tleilaxu.early-revival.one-a-turn
  another on the next turn:
    - until: {turn: 4, phase: revival, faction: emperor}
    - tleilaxu offer-revival: {leader: caid, spice: 1}
    - emperor revive: {leader: caid}
    - expect: {emperor: {spice: 4, leaders: [burseg, caid, bashar]}}
