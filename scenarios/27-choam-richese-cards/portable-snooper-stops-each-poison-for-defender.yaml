title: Portable Snooper stops each poison for a defender, but not a Lasgun, with which it does not explode
cites:
  - portable-snooper.defense
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, emperor: 11, richese: 14, guild: 17}
  deal:
    hands: {harkonnen: [chaumurky, lasgun]}
    treachery: [ellaca-drug, any, any, gom-jabbar]
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: portable-snooper, method: silent}
  - emperor bid: 1
  - harkonnen pass
  - richese pass
  - guild pass
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: carthag}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: carthag, against: emperor}
  - emperor plan: {leader: caid, defense: portable-snooper}
branches:
  chaumurky:
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumurky}
    - expect:
        emperor: {dead-leaders: []}
        public: {battle.winner: harkonnen}
  ellaca drug:
    - harkonnen plan: {leader: umman-kudu, weapon: ellaca-drug}
    - expect:
        emperor: {dead-leaders: []}
        public: {battle.winner: emperor}
  gom jabbar:
    - harkonnen plan: {leader: umman-kudu, weapon: gom-jabbar}
    - expect:
        emperor: {dead-leaders: []}
  the lasgun:
    - harkonnen plan: {leader: umman-kudu, weapon: lasgun}
    - expect:
        emperor: {dead-leaders: [caid]}
        public: {battle.winner: harkonnen, board.carthag.harkonnen: 10}
