title: By the start of turn 4 all five of the Emperor's leaders are in the tanks
cites:
  - battle.killed-leaders
from: emperor-has-one-leader-left.yaml
steps:
  - until: {turn: 3, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}  # 6 - 1 = 5 spice
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {turn: 4, phase: storm}
  - expect:
      emperor:
        spice: 5
        tanks: 5
        leaders: []
        dead-leaders: [hasimir-fenring, captain-aramsham, burseg, caid, bashar]
