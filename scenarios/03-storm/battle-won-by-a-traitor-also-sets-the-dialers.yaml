title: The sides of a battle decided by a traitor have used the wheels too
cites:
  - storm.later-dialers: rulebook p7
start:
  game: basic
  factions: {atreides: 8, emperor: 11, harkonnen: 14, guild: 17}
  deal:
    traitors: {harkonnen: [bashar]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: bashar}
  - harkonnen plan: {leader: feyd-rautha}
  - harkonnen call-traitor
  - until: {turn: 2, prompt: dial}
  - expect:
      public: {prompt.factions: [emperor, harkonnen]}
