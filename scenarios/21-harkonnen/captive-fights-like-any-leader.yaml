title: A captive can be kept for several turns, carries cards, adds its strength and is paid for when it dies
cites:
  - harkonnen.capture.use-once: rulebook p17
from: ../openings/harkonnen-hold-staban-tuek.yaml
deal:
  hands: {harkonnen: [shield, chaumas], emperor: [gom-jabbar]}
steps:
  - until: {turn: 3, phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {prompt: fight}
  - harkonnen fight: {in: carthag, against: emperor}
branches:
  its weapon kills:
    - harkonnen plan: {leader: staban-tuek, weapon: chaumas}
    - emperor plan: {leader: hasimir-fenring, dial: 1}
    - expect:
        harkonnen: {battle.winner: harkonnen, captives: []}
        guild: {leaders: [staban-tuek, esmar-tuek, master-bewt, soo-soo-sook, guild-rep]}
  it dies in a battle that is won:
    - harkonnen plan: {leader: staban-tuek, dial: 2}
    - emperor plan: {leader: bashar, weapon: gom-jabbar}
    - expect:
        harkonnen: {battle.winner: harkonnen, dead-leaders: [], spice: 17}  # 9 + 3 income + 5
        guild: {dead-leaders: [staban-tuek]}
