title: A defender who becomes the aggressor wins a tie under Stone Burner
cites:
  - stone-burner.undialed-wins
  - juice-of-sapho.aggressor: rulebook p10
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
  - richese offer: {card: juice-of-sapho, method: silent}
  - guild bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 5, to: tueks-sietch}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: tueks-sietch, against: guild}
  - guild juice-of-sapho: {mode: aggressor, scope: battle}
  - emperor plan: {leader: hasimir-fenring, weapon: stone-burner}
  - guild plan: {leader: guild-rep}
  - emperor stone-burner: ignore  # 5 undialed against 5
  - until: collection
  - expect:
      public: {battle.winner: guild, board.tueks-sietch: {emperor: 0, guild: 5}}
