title: A captive cannot lead for its owner, and may lead against it
cites:
  - harkonnen.capture.use-once: rulebook p17
from: ../openings/harkonnen-hold-staban-tuek.yaml
steps:
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 2, to: tueks-sietch}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - guild plan: {leader: staban-tuek}
    refused: [harkonnen.capture.use-once, harkonnen.capture, battle.leader-required]
  - guild plan: {leader: esmar-tuek}
  - harkonnen plan: {leader: staban-tuek}
  - expect:
      harkonnen: {battle.winner: harkonnen, captives: []}
