title: A captive is either executed for 2 spice or kept for one battle
cites:
  - harkonnen.capture.execute: rulebook p17
  - harkonnen.capture.use-once: rulebook p17
start:
  game: advanced
  factions: {harkonnen: 8, guild: 11}
  deal:
    blind: [staban-tuek]
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, to: tueks-sietch}  # 10 - 4 = 6 spice
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - harkonnen plan: {leader: feyd-rautha}
  - guild plan: {leader: guild-rep}
  - harkonnen capture
branches:
  executed:
    - harkonnen captive: kill
      applies: [harkonnen.capture.execute]
      without: [harkonnen.capture.use-once]
    - expect:
        harkonnen: {captives: [], spice: 8}
        guild: {dead-leaders: [staban-tuek]}
  kept:
    - harkonnen captive: keep
      applies: [harkonnen.capture.use-once]
      without: [harkonnen.capture.execute]
    - expect:
        harkonnen: {captives: [staban-tuek], spice: 6}
        guild: {dead-leaders: []}
