title: With the ruling public, everyone learns which captive is kept, but not which is executed
cites:
  - harkonnen.capture: rulebook p17
  - harkonnen.capture.execute: rulebook p17
start:
  game: advanced
  factions: {harkonnen: 8, guild: 11, emperor: 14}
  rulings: {captive-secrecy: public}
  deal:
    blind: [staban-tuek]
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, to: tueks-sietch}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - harkonnen plan: {leader: feyd-rautha}
  - guild plan: {leader: guild-rep}
  - harkonnen capture
branches:
  not yet decided:
    - expect:
        emperor: {factions.harkonnen.captives: hidden, factions.guild.leaders: hidden}
  kept:
    - harkonnen captive: keep
    - expect:
        emperor: {factions.harkonnen.captives: [staban-tuek]}
        public: {factions.guild: {leaders: [esmar-tuek, master-bewt, soo-soo-sook, guild-rep], dead-leaders: []}}
  executed:
    - harkonnen captive: kill
    - expect:
        emperor: {factions.guild: {leaders: hidden, dead-leaders: hidden}}
        guild: {dead-leaders: [staban-tuek]}
