title: An executed captive lies face down for its owner and captor to see, and a leader killed in battle face up
cites:
  - harkonnen.capture.execute.second-death
  - harkonnen.capture.execute: rulebook p17
start:
  game: advanced
  factions: {harkonnen: 8, guild: 11, emperor: 14}
  deal:
    hands: {harkonnen: [chaumas], guild: [tleilaxu-ghola]}
    blind: [staban-tuek]
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, to: tueks-sietch}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - guild plan: {leader: guild-rep}
  - harkonnen capture
branches:
  executed:
    - harkonnen captive: kill
    - expect:
        guild: {dead-leaders: [guild-rep, staban-tuek], face-down-leaders: [staban-tuek]}
        harkonnen: {factions.guild.face-down-leaders: [staban-tuek]}
        emperor: {factions.guild.face-down-leaders: hidden, factions.harkonnen.face-down-leaders: []}
        public: {factions.guild.face-down-leaders: hidden}
  kept:
    - harkonnen captive: keep
    - expect:
        guild: {dead-leaders: [guild-rep], face-down-leaders: []}
        public: {factions.guild.face-down-leaders: hidden}
  a ghola brings it back all the same:
    - harkonnen captive: kill
    - guild tleilaxu-ghola: {leader: staban-tuek}
    - expect:
        public: {factions.guild: {dead-leaders: [guild-rep], face-down-leaders: []}}
