title: An aggressor's copy of a Stone Burner is chosen first too
cites:
  - mirror-weapon.copy-first
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, richese: 14}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: stone-burner, method: silent}
  - guild bid: 1
  - until: {turn: 2, phase: storm}
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: mirror-weapon, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: tueks-sietch}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: tueks-sietch, against: guild}
  - emperor plan: {leader: bashar, weapon: mirror-weapon}
  - guild plan: {leader: guild-rep, weapon: stone-burner}
  - expect:
      public: {prompt: {name: stone-burner, factions: [emperor]}}
  - emperor stone-burner: kill
  - expect:
      public: {prompt: {name: stone-burner, factions: [guild]}}
  - guild stone-burner: ignore
  - expect:
      emperor: {dead-leaders: [bashar]}
      guild: {dead-leaders: [guild-rep]}
      public: {battle.winner: guild}
