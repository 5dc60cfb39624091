title: The Harkonnen win Tuek's Sietch, keep Staban Tuek as a captive and begin their second shipment
notes: All hands and traitors are left open.
cites:
  - harkonnen.capture: rulebook p17
start:
  game: advanced
  factions: {harkonnen: 8, guild: 11, emperor: 14}
  deal:
    blind: [staban-tuek]
steps:
  - until: storm
  - harkonnen dial: 17
  - emperor dial: 0  # sector 18, which keeps the storm off Tuek's Sietch whether cards or dials move it
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, to: tueks-sietch}  # Harkonnen 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - harkonnen plan: {leader: feyd-rautha}
  - guild plan: {leader: guild-rep}
  - harkonnen capture
  - harkonnen captive: keep
  - until: {turn: 2, phase: shipment, faction: harkonnen}
  - expect:
      harkonnen: {captives: [staban-tuek], spice: 9}  # 6 + 2 + 1
