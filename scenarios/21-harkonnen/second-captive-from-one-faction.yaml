title: The Harkonnen take a second leader from the same faction, and may win it with the first
cites:
  - harkonnen.capture: rulebook p17
  - harkonnen.capture.use-once: rulebook p17
from: ../openings/harkonnen-hold-staban-tuek.yaml
deal:
  blind: [master-bewt]
steps:
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: tueks-sietch}
  - until: battle
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - guild plan: {leader: guild-rep}
branches:
  led by their own leader:
    - harkonnen plan: {leader: feyd-rautha}
    - harkonnen capture
    - harkonnen captive: keep
    - expect:
        harkonnen: {captives: [staban-tuek, master-bewt]}
        guild: {leaders: [esmar-tuek, soo-soo-sook, guild-rep]}
  led by the captive:
    - harkonnen plan: {leader: staban-tuek}
    - harkonnen capture
    - harkonnen captive: keep
    - expect:
        harkonnen: {captives: [master-bewt]}
        guild: {leaders: [staban-tuek, esmar-tuek, soo-soo-sook, guild-rep]}
