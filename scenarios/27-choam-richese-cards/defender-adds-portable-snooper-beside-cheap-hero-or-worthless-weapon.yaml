title: A defender adds Portable Snooper beside a Cheap Hero or a worthless weapon, and not beside a Snooper
cites:
  - portable-snooper.late
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, emperor: 11, richese: 14}
  deal:
    hands: {harkonnen: [chaumas, stunner], emperor: [cheap-hero]}
    treachery: [kulon, snooper]
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: portable-snooper, method: silent}
  - emperor bid: 1
  - harkonnen pass
  - richese pass
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: carthag}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: carthag, against: emperor}
branches:
  a cheap hero:
    - harkonnen plan: {leader: umman-kudu, weapon: chaumas}
    - emperor plan: {leader: cheap-hero}
    - emperor portable-snooper
    - expect:
        public: {battle.plans.emperor.defense: portable-snooper}
        emperor: {hand: [kulon, snooper]}
  a worthless weapon:
    - harkonnen plan: {leader: umman-kudu, weapon: chaumas}
    - emperor plan: {leader: caid, weapon: kulon}
    - emperor portable-snooper
    - emperor discard: [portable-snooper]
    - expect:
        emperor: {dead-leaders: [], hand: [cheap-hero, kulon, snooper]}
        public: {battle.winner: emperor}
  a snooper:
    - harkonnen plan: {leader: umman-kudu, weapon: chaumas}
    - emperor plan: {leader: caid, defense: snooper}
    - emperor portable-snooper:
      refused: portable-snooper.late
  no use against a projectile:
    - harkonnen plan: {leader: umman-kudu, weapon: stunner}
    - emperor plan: {leader: caid}
    - emperor portable-snooper
    - expect:
        emperor: {dead-leaders: [caid], hand: [cheap-hero, kulon, snooper]}
  with no weapon to stop:
    - harkonnen plan: {leader: umman-kudu}
    - emperor plan: {leader: caid}
    - emperor portable-snooper
    - emperor discard: [portable-snooper]
    - expect:
        emperor: {hand: [cheap-hero, kulon, snooper]}
        public: {battle.winner: emperor}
