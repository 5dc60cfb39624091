title: Stone Burner counts the forces behind a token, and those in every sector
cites:
  - stone-burner.undialed-wins
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, guild: 14}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: stone-burner, method: silent}
  - emperor bid: 1
branches:
  a token:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 4, to: carthag}
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: carthag}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: carthag, against: richese}
    - emperor plan: {leader: hasimir-fenring, weapon: stone-burner}
    - richese plan: {leader: talis-balt}
    - emperor stone-burner: ignore
    - expect:
        public: {battle.winner: richese, board.carthag.richese: 5}
  two sectors:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 3, to: pasty-mesa@6}
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, to: pasty-mesa@8}
    - guild move: {forces: 2, from: tueks-sietch, to: pasty-mesa@5}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: pasty-mesa, against: guild}
    - emperor plan: {leader: hasimir-fenring, weapon: stone-burner}
    - guild plan: {leader: guild-rep}
    - emperor stone-burner: ignore
    - expect:
        public: {battle.winner: guild, board.pasty-mesa.guild: 4}
