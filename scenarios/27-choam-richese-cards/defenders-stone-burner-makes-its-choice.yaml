title: A defender's Stone Burner makes its choice, and the aggressor still wins a tie
cites:
  - stone-burner.choice
  - stone-burner.undialed-wins
  - stone-burner.losses
  - richese-cards.discarded-after-battle
start:
  game: basic
  factions: {emperor: 8, guild: 11, richese: 14}
  deal:
    hands: {emperor: [shield], guild: [snooper]}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: stone-burner, method: silent}
  - guild bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: tueks-sietch}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: tueks-sietch, against: guild}
branches:
  more undialed:
    - emperor plan: {leader: hasimir-fenring, dial: 1, defense: shield}
    - guild plan: {leader: guild-rep, dial: 1, weapon: stone-burner, defense: snooper}
    - guild stone-burner: kill
    - expect:
        public: {battle.winner: guild, board.tueks-sietch: {emperor: 0, guild: 4}}
        emperor: {dead-leaders: [hasimir-fenring], tanks: 4}
        guild: {dead-leaders: [guild-rep], hand: [snooper], spice: 15}
  a tie:
    - emperor plan: {leader: bashar, dial: 1}
    - guild plan: {leader: staban-tuek, dial: 2, weapon: stone-burner}
    - guild stone-burner: ignore
    - expect:
        public: {battle.winner: emperor, board.tueks-sietch: {emperor: 3, guild: 0}}
        emperor: {spice: 6}
        guild: {dead-leaders: []}
  everything is dialed:
    - emperor plan: {leader: bashar, dial: 4}
    - guild plan: {leader: staban-tuek, dial: 5, weapon: stone-burner}
    - guild stone-burner: kill
    - expect:
        public: {battle.winner: emperor, board.tueks-sietch: {emperor: 0, guild: 0}}
        emperor: {spice: 13}
