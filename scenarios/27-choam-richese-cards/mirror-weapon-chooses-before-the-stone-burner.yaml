title: The copy of a Stone Burner is chosen first, and either choice to kill takes effect
cites:
  - mirror-weapon.copy-first
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, richese: 14}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: stone-burner, method: silent}
  - emperor bid: 1
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: first
  - richese offer: {card: mirror-weapon, method: silent}
  - guild bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: tueks-sietch}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: tueks-sietch, against: guild}
  - emperor plan: {leader: bashar, weapon: stone-burner}
  - guild plan: {leader: guild-rep, weapon: mirror-weapon}
  - expect:
      public: {prompt.name: stone-burner, prompt.factions: [guild]}
  - emperor stone-burner: kill
    refused: mirror-weapon.copy-first
branches:
  the copy kills:
    - guild stone-burner: kill
    - emperor stone-burner: ignore
    - expect:
        public: {battle.winner: guild}
        emperor: {dead-leaders: [bashar]}
        guild: {dead-leaders: [guild-rep]}
  the original kills:
    - guild stone-burner: ignore
    - emperor stone-burner: kill
    - expect:
        emperor: {dead-leaders: [bashar]}
        guild: {dead-leaders: [guild-rep]}
  neither kills:
    - guild stone-burner: ignore
    - emperor stone-burner: ignore
    - expect:
        public: {battle.winner: guild}
        emperor: {dead-leaders: []}
        guild: {dead-leaders: []}
