title: A Karama stops the Tleilaxu from reviving one of their own leaders that turn while others live
cites:
  - tleilaxu.karama.early-revival: ix-tleilaxu p12
from: ../openings/tleilaxu-and-three-rivals-have-dead.yaml
deal:
  hands: {harkonnen: [karama]}
steps:
  - until: {phase: revival, faction: tleilaxu}
  - tleilaxu revive: {leader: master-zaaf}
  - harkonnen karama: {cancel: tleilaxu-early-revival}
  - expect: {tleilaxu: {spice: 15, dead-leaders: [master-zaaf, blin]}}
branches:
  not that leader again:
    - tleilaxu revive: {leader: master-zaaf}
      refused: tleilaxu.karama.early-revival
  another leader:
    - tleilaxu revive: {leader: blin}
    - expect: {tleilaxu: {spice: 14, dead-leaders: [master-zaaf]}}
  that leader on the next turn:
    - until: {turn: 3, phase: revival, faction: tleilaxu}
    - tleilaxu revive: {leader: master-zaaf}
    - expect: {tleilaxu: {spice: 13, dead-leaders: [blin]}}
