title: A captive who survives a lost battle goes home, and a faction other than its owner can call it as a traitor
cites:
  - harkonnen.capture.use-once: rulebook p17
  - harkonnen.capture.traitor: rulebook p17
from: ../openings/harkonnen-hold-staban-tuek.yaml
deal:
  traitors: {emperor: [staban-tuek]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {prompt: fight}
  - harkonnen fight: {in: carthag, against: emperor}
  - harkonnen plan: {leader: staban-tuek}
  - emperor plan: {leader: hasimir-fenring}
branches:
  beaten:
    - expect:
        harkonnen: {battle.winner: emperor, captives: []}
        guild: {leaders: [staban-tuek, esmar-tuek, master-bewt, soo-soo-sook, guild-rep]}
  a traitor:
    - emperor call-traitor
    - expect:
        harkonnen: {captives: []}
        guild: {dead-leaders: [staban-tuek]}
        emperor: {spice: 13}  # 10 - 2 + 5
