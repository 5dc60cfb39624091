title: The Harkonnen call their second and third traitors in one turn, as defenders, and keep all four
cites:
  - harkonnen.traitors: rulebook p17
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, harkonnen: 14}
  deal:
    traitors: {harkonnen: [feyd-rautha, hasimir-fenring, staban-tuek, guild-rep]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: tueks-sietch}
  - until: battle
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: hasimir-fenring}
  - harkonnen plan: {leader: umman-kudu}
  - harkonnen call-traitor
  - expect:
      public: {battle.winner: harkonnen}
  - guild fight: {in: tueks-sietch, against: harkonnen}
  - guild plan: {leader: staban-tuek}
  - harkonnen plan: {leader: captain-iakin-nefud}
  - harkonnen call-traitor
  - expect:
      harkonnen: {battle.winner: harkonnen, traitors: [feyd-rautha, hasimir-fenring, staban-tuek, guild-rep]}
      emperor: {factions.harkonnen.traitors: hidden}
