title: Under the ruling allowed Tleilaxu with five living leaders, two of them gholas, still revive their own
cites:
  - tleilaxu.revival.own-leaders
from: ../openings/tleilaxu-and-three-rivals-have-dead-advanced.yaml
rulings: {tleilaxu-sixth-leader: allowed}
steps:
  - until: {phase: revival, faction: tleilaxu}
  - tleilaxu revive: {leader: thufir-hawat}
  - tleilaxu revive: {leader: hasimir-fenring}
  - tleilaxu revive: {leader: blin}
  - tleilaxu revive: {leader: master-zaaf}
  - expect:
      tleilaxu: {spice: 6, gholas: [thufir-hawat, hasimir-fenring], leaders: [zoal, hidar-fen-ajidica, master-zaaf, wykk, blin]}
