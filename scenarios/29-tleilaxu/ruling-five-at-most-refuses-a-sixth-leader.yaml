title: Under the ruling five-at-most the Tleilaxu revive one of their own as a fifth living leader, and not as a sixth
cites:
  - tleilaxu.revival.own-leaders
from: ../openings/tleilaxu-and-three-rivals-have-dead-advanced.yaml
rulings: {tleilaxu-sixth-leader: five-at-most}
steps:
  - until: {phase: revival, faction: tleilaxu}
  - tleilaxu revive: {leader: thufir-hawat}
  - tleilaxu revive: {leader: blin}
  - tleilaxu revive: {leader: master-zaaf}
    refused: [tleilaxu.revival.own-leaders, tleilaxu.gholas.revive]
