title: A captive leads no second battle, even in the same territory
cites:
  - harkonnen.capture.use-once: rulebook p17
from: ../openings/harkonnen-hold-staban-tuek.yaml
steps:
  - harkonnen move: {forces: 2, from: tueks-sietch, to: pasty-mesa@5}
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: pasty-mesa@5}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: pasty-mesa@5}
  - until: battle
  - harkonnen fight: {in: pasty-mesa, against: emperor}
  - harkonnen plan: {leader: staban-tuek}
  - emperor plan: {leader: bashar}
  - harkonnen fight: {in: pasty-mesa, against: guild}
  - harkonnen plan: {leader: staban-tuek}
    refused: [harkonnen.capture.use-once, battle.leader-required]
  - expect:
      harkonnen: {captives: []}
