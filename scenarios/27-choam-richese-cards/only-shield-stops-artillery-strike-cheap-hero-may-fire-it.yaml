title: Only a Shield stops Artillery Strike, a Cheap Hero may fire it, and support is still paid
cites:
  - artillery-strike.effect
start:
  game: advanced
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  deal:
    hands: {emperor: [kulon], harkonnen: [artillery-strike, cheap-hero]}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: portable-snooper, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - harkonnen plan: {leader: cheap-hero, dial: 2, spice: 2, weapon: artillery-strike}
branches:
  a worthless card:
    - emperor plan: {leader: hasimir-fenring, dial: 1, spice: 1, defense: kulon}
    - expect:
        public: {battle.winner: harkonnen, board.carthag.harkonnen: 8}
        emperor: {dead-leaders: [hasimir-fenring], spice: 5}
        harkonnen: {spice: 8, dead-leaders: []}
  portable snooper:
    - emperor plan: {leader: caid, dial: 3, spice: 3, defense: portable-snooper}
    - expect:
        public: {battle.winner: emperor}
        emperor: {dead-leaders: [caid], spice: 3}
