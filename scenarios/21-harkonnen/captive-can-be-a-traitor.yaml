title: An opponent who holds the captive's card may call it as a traitor
cites:
  - harkonnen.capture.traitor: rulebook p17
from: ../openings/harkonnen-hold-staban-tuek.yaml
deal:
  traitors: {emperor: [staban-tuek]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: tueks-sietch}  # 10 - 2 = 8 spice
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: emperor}
  - harkonnen plan: {leader: staban-tuek}
  - emperor plan: {leader: bashar}
  - emperor call-traitor
  - expect:
      emperor: {battle.winner: emperor, spice: 13, factions: {guild.dead-leaders: [staban-tuek], harkonnen: {tanks: 4, dead-leaders: []}}}
      harkonnen: {captives: []}
