title: A captive that led a battle won by a traitor stays with the Harkonnen
cites:
  - battle.traitor.leader-unused
from: ../openings/harkonnen-hold-staban-tuek.yaml
deal:
  traitors: {harkonnen: [hasimir-fenring]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: tueks-sietch}  # 10 - 2 = 8 spice
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: emperor}
  - harkonnen plan: {leader: staban-tuek}
  - emperor plan: {leader: hasimir-fenring}
  - harkonnen call-traitor
  - expect:
      harkonnen: {battle.winner: harkonnen, captives: [staban-tuek]}
