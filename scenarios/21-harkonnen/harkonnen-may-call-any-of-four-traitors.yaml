title: The Harkonnen keep all four traitors and may call any of them
cites:
  - harkonnen.traitors: rulebook p17
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11, emperor: 14}
  deal:
    traitors: {harkonnen: [staban-tuek, esmar-tuek, master-bewt, soo-soo-sook]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, to: tueks-sietch}  # Harkonnen 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - expect:
      harkonnen: {traitors: [staban-tuek, esmar-tuek, master-bewt, soo-soo-sook]}
  - harkonnen plan: {leader: umman-kudu}
branches:
  the first:
    - guild plan: {leader: staban-tuek}
    - harkonnen call-traitor
    - expect:
        public: {battle: {winner: harkonnen, traitors: [staban-tuek]}}
  the fourth:
    - guild plan: {leader: soo-soo-sook}
    - harkonnen call-traitor
    - expect:
        public: {battle: {winner: harkonnen, traitors: [soo-soo-sook]}}
  a fifth leader:
    - guild plan: {leader: guild-rep}
    - harkonnen call-traitor:
      refused: battle.traitor.call
