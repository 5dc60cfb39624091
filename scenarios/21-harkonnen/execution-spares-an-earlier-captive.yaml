title: An execution kills the new captive and spares one kept earlier
cites:
  - harkonnen.capture.execute: rulebook p17
from: ../openings/harkonnen-hold-staban-tuek.yaml
deal:
  blind: [bashar]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: tueks-sietch}
  - until: battle
  - harkonnen fight: {in: tueks-sietch, against: emperor}
  - harkonnen plan: {leader: feyd-rautha}
  - emperor plan: {leader: caid}
  - harkonnen capture
  - harkonnen captive: kill
  - expect:
      harkonnen: {captives: [staban-tuek], spice: 11}
      emperor: {dead-leaders: [bashar]}
      guild: {dead-leaders: []}
