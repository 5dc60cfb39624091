title: An execution pays two on top of the spice for a traitor or a killed leader
cites:
  - harkonnen.capture.execute: rulebook p17
start:
  game: advanced
  factions: {harkonnen: 8, guild: 11}
  deal:
    hands: {harkonnen: [crysknife]}
    traitors: {harkonnen: [staban-tuek]}
    blind: [guild-rep]
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, to: tueks-sietch}
  - until: battle
  - harkonnen fight: {in: tueks-sietch, against: guild}
branches:
  after a traitor:
    - harkonnen plan: {leader: umman-kudu}
    - guild plan: {leader: staban-tuek}
    - harkonnen call-traitor
    - harkonnen capture
    - harkonnen captive: kill
    # 10 - 4 + 5 + 2.
    - expect:
        harkonnen: {spice: 13}
    - expect:
        guild: {spice: 9, dead-leaders: [staban-tuek, guild-rep]}
  after a kill:
    - harkonnen plan: {leader: umman-kudu, weapon: crysknife}
    - guild plan: {leader: esmar-tuek}
    - harkonnen capture
    - harkonnen captive: kill
    # 10 - 4 + 3 + 2.
    - expect:
        harkonnen: {spice: 11}
    - expect:
        guild: {dead-leaders: [esmar-tuek, guild-rep]}
