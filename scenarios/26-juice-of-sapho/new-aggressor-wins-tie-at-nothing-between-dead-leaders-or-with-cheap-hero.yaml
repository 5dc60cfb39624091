title: The new aggressor wins a tie at nothing, between dead leaders or with a Cheap Hero
cites:
  - juice-of-sapho.aggressor: rulebook p10
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11, richese: 14}
  deal:
    hands: {harkonnen: [chaumas, cheap-hero], guild: [stunner]}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - guild bid: 1
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: tueks-sietch}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - guild juice-of-sapho: {mode: aggressor, scope: battle}
branches:
  both leaders die:
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
    - guild plan: {leader: guild-rep, weapon: stunner}
    - expect:
        public: {battle.winner: guild, board.tueks-sietch: {guild: 5, harkonnen: 0}}
  a cheap hero:
    - harkonnen plan: {leader: cheap-hero, dial: 1}
    - guild plan: {leader: guild-rep}
    - expect:
        public: {battle.winner: guild}
  equal dials:
    - harkonnen plan: {leader: piter-de-vries, dial: 1}
    - guild plan: {leader: master-bewt, dial: 1}
    - expect:
        public: {battle.winner: guild}
