title: A captive waits for its one battle, and goes to its owner's tanks however it dies
cites:
  - harkonnen.capture.use-once: rulebook p17
from: ../openings/harkonnen-hold-staban-tuek.yaml
deal:
  hands: {harkonnen: [lasgun, shield], emperor: [chaumas], guild: [tleilaxu-ghola]}
steps:
  - until: {turn: 3, phase: shipment, faction: emperor}
  - expect:
      harkonnen: {captives: [staban-tuek]}
  - emperor ship: {forces: 2, to: tueks-sietch}
  - until: battle
  - harkonnen fight: {in: tueks-sietch, against: emperor}
branches:
  in an explosion:
    - harkonnen plan: {leader: staban-tuek, weapon: lasgun, defense: shield}
    - emperor plan: {leader: bashar}
    - expect:
        harkonnen: {captives: [], dead-leaders: []}
        guild: {dead-leaders: [staban-tuek]}
  killed in a win, and revived by its owner:
    - harkonnen plan: {leader: staban-tuek, dial: 2, spice: 2}
    - emperor plan: {leader: bashar, weapon: chaumas}
    - expect:
        harkonnen: {battle.winner: harkonnen, captives: [], dead-leaders: []}
    - guild tleilaxu-ghola: {leader: staban-tuek}
    - expect:
        guild: {leaders: [staban-tuek, esmar-tuek, master-bewt, soo-soo-sook, guild-rep]}
        harkonnen: {captives: []}
  it survives:
    - harkonnen plan: {leader: staban-tuek, weapon: lasgun}
    - emperor plan: {leader: hasimir-fenring}
    - expect:
        harkonnen: {battle.winner: harkonnen, captives: []}
        guild: {leaders: [staban-tuek, esmar-tuek, master-bewt, soo-soo-sook, guild-rep]}
  left out of an explosion:
    - harkonnen plan: {leader: umman-kudu, weapon: lasgun, defense: shield}
    - emperor plan: {leader: bashar}
    - expect:
        harkonnen: {captives: [staban-tuek], dead-leaders: [umman-kudu]}
