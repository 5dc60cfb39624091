title: An executed captive pays two spice whatever its strength, and only two factions know who it was
cites:
  - harkonnen.capture.execute: rulebook p17
start:
  game: advanced
  factions: {harkonnen: 8, guild: 11, emperor: 14}
  deal:
    blind: [staban-tuek]
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, to: tueks-sietch}  # Harkonnen 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - harkonnen plan: {leader: feyd-rautha}
  - guild plan: {leader: guild-rep}
  - harkonnen capture
  - expect:
      harkonnen: {prompt.name: captive, captives: [staban-tuek]}
  - harkonnen captive: kill
  - expect:
      harkonnen: {spice: 8, captives: [], factions.guild.dead-leaders: [staban-tuek]}
      guild: {spice: 9, dead-leaders: [staban-tuek], leaders: [esmar-tuek, master-bewt, soo-soo-sook, guild-rep]}
      emperor: {factions.guild: {leaders: hidden, dead-leaders: hidden}}
      public: {factions.guild: {leaders: hidden, dead-leaders: hidden}}
