title: A Karama stops one leader's early revival for the turn, and neither spice nor the turn's one leader is used up
cites:
  - tleilaxu.karama.early-revival: ix-tleilaxu p12
from: ../openings/tleilaxu-see-the-emperor-down-to-one-leader.yaml
deal:
  hands: {harkonnen: [karama]}
steps:
  - until: {phase: revival, faction: emperor}
  - tleilaxu offer-revival: {leader: burseg, spice: 2}
  - emperor revive: {leader: burseg}
  - harkonnen karama: {cancel: tleilaxu-early-revival}
  - expect:
      emperor: {spice: 6, leaders: [bashar]}
      tleilaxu: {spice: 5}
branches:
  not that leader again:
    - emperor revive: {leader: burseg}
      refused: tleilaxu.karama.early-revival
  nor at a new price:
    - tleilaxu offer-revival: {leader: burseg, spice: 1}
    - emperor revive: {leader: burseg}
      refused: tleilaxu.karama.early-revival
  another leader:
    - tleilaxu offer-revival: {leader: caid, spice: 2}
    - emperor revive: {leader: caid}
    - expect: {emperor: {spice: 4, leaders: [caid, bashar]}}
  that leader on the next turn:
    - until: {turn: 4, phase: revival, faction: emperor}
    - tleilaxu offer-revival: {leader: burseg, spice: 2}
    - emperor revive: {leader: burseg}
    - expect: {emperor: {spice: 4, leaders: [burseg, bashar]}}
