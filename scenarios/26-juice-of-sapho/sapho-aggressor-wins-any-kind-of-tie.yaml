title: The new aggressor wins a tie of dials under Artillery Strike, with both leaders dead or with a Cheap Hero, and nothing but a tie
cites:
  - juice-of-sapho.aggressor: rulebook p10
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, emperor: 11, richese: 14}
  deal:
    hands: {harkonnen: [artillery-strike, cheap-hero], emperor: [poison-tooth]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: carthag, against: emperor}
  - until: {prompt: plan}
  - emperor juice-of-sapho: {mode: aggressor, scope: battle}
branches:
  artillery strike:
    - harkonnen plan: {leader: feyd-rautha, weapon: artillery-strike}
    - emperor plan: {leader: bashar}
    - expect:
        public: {battle.winner: emperor}
  poison tooth:
    - harkonnen plan: {leader: feyd-rautha}
    - emperor plan: {leader: bashar, weapon: poison-tooth}
    - emperor poison-tooth
    - expect:
        public: {battle.winner: emperor}
  a cheap hero:
    - harkonnen plan: {leader: cheap-hero, dial: 2}
    - emperor plan: {leader: bashar}
    - expect:
        public: {battle.winner: emperor}
  one short:
    - harkonnen plan: {leader: piter-de-vries}
    - emperor plan: {leader: bashar}
    - expect:
        public: {battle.winner: harkonnen}
