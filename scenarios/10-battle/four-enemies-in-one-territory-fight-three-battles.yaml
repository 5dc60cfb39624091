title: Four enemies in one territory fight three battles, each begun by the earliest that is left
cites:
  - battle.required: rulebook p10
  - battle.aggressor: rulebook p10
  - battle.aggressor-chooses: rulebook p10
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, guild: 14, emperor: 17}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: pasty-mesa@5}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: pasty-mesa@6}
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 4, from: tueks-sietch, to: pasty-mesa@5}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: pasty-mesa@8}
  - until: {prompt: fight}
  - atreides fight: {in: pasty-mesa, against: emperor}
  - atreides plan: {leader: duncan-idaho}
  - emperor plan: {leader: caid}
  - expect:
      public: {prompt.factions: [harkonnen]}
  - harkonnen fight: {in: pasty-mesa, against: emperor}
  - harkonnen plan: {leader: umman-kudu}
  - emperor plan: {leader: caid}
  - expect:
      public: {prompt.factions: [guild]}
  - guild fight: {in: pasty-mesa, against: emperor}
  - guild plan: {leader: staban-tuek}
  - emperor plan: {leader: caid}
  - expect:
      public:
        phase: collection
        board.pasty-mesa.guild: 4
        board.pasty-mesa.atreides: 0
        board.pasty-mesa.harkonnen: 0
        board.pasty-mesa.emperor: 0
