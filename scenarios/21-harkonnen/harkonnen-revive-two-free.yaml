title: The Harkonnen revive two forces free and pay for the third
cites:
  - harkonnen.start: rulebook p17
  - revival.free: rulebook p9
start:
  game: basic
  factions: {harkonnen: 8, guild: 11, emperor: 14}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, to: tueks-sietch}  # Harkonnen 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - harkonnen plan: {leader: umman-kudu}
  - guild plan: {leader: staban-tuek}
  - until: {turn: 2, prompt: revival}
branches:
  two:
    - harkonnen revive: {forces: 2}
    - expect:
        harkonnen: {spice: 6, tanks: 2, reserves: 8}
  three:
    - harkonnen revive: {forces: 3}
    - expect:
        harkonnen: {spice: 4, tanks: 1, reserves: 9}
