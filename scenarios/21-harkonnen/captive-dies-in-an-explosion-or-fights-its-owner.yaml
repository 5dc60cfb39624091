title: A captive may lead a battle against its own faction, which can call it as a traitor, and an explosion kills it for its owner
cites:
  - harkonnen.capture.use-once: rulebook p17
  - harkonnen.capture.traitor: rulebook p17
from: ../openings/harkonnen-hold-staban-tuek.yaml
deal:
  hands: {harkonnen: [shield], guild: [lasgun]}
  traitors: {guild: [staban-tuek]}
steps:
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 2, to: carthag}
  - until: {prompt: fight}
  - harkonnen fight: {in: carthag, against: guild}
branches:
  it wins:
    - harkonnen plan: {leader: staban-tuek}
    - guild plan: {leader: master-bewt}
    - expect:
        harkonnen: {battle.winner: harkonnen, captives: []}
  an explosion:
    - harkonnen plan: {leader: staban-tuek, defense: shield}
    - guild plan: {leader: master-bewt, weapon: lasgun}
    - expect:
        harkonnen: {captives: [], dead-leaders: []}
        guild: {dead-leaders: [staban-tuek, master-bewt]}
  a traitor:
    - harkonnen plan: {leader: staban-tuek}
    - guild plan: {leader: master-bewt}
    - guild call-traitor
    - expect:
        guild: {battle.winner: guild, dead-leaders: [staban-tuek]}
