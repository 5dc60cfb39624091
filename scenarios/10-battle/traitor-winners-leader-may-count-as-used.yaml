title: With the ruling used, a leader who won by a traitor is tied to that territory, and a captive goes home
cites:
  - battle.leader-one-territory: rulebook p10
  - harkonnen.capture.use-once: rulebook p17
from: ../openings/harkonnen-hold-staban-tuek.yaml
rulings: {traitor-winner-leader: used}
deal:
  traitors: {harkonnen: [hasimir-fenring]}
steps:
  - harkonnen ship: {forces: 1, to: habbanya-sietch}
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: habbanya-sietch}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: tueks-sietch}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: emperor}
  - emperor plan: {leader: hasimir-fenring}
branches:
  a leader of their own:
    - harkonnen plan: {leader: feyd-rautha}
    - harkonnen call-traitor
    - harkonnen fight: {in: habbanya-sietch, against: guild}
    - harkonnen plan: {leader: feyd-rautha}
      refused: battle.leader-one-territory
    - harkonnen plan: {leader: beast-rabban}
  a captive:
    - harkonnen plan: {leader: staban-tuek}
    - harkonnen call-traitor
    - expect:
        harkonnen: {battle.winner: harkonnen, captives: []}
        guild: {leaders: [staban-tuek, esmar-tuek, master-bewt, soo-soo-sook, guild-rep]}
