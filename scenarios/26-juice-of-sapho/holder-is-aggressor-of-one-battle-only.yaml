title: The holder is the aggressor of one battle only, and its opponent goes on choosing
cites:
  - juice-of-sapho.aggressor: rulebook p10
  - juice-of-sapho.scope
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11, richese: 14}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - guild bid: 1
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: tueks-sietch}
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - guild juice-of-sapho: {mode: aggressor, scope: battle}
  - harkonnen plan: {leader: piter-de-vries}
  - guild plan: {leader: master-bewt}
  - expect:
      public: {battle.winner: guild, prompt: {name: fight, factions: [harkonnen]}}
  - harkonnen fight: {in: carthag, against: guild}
  - harkonnen plan: {leader: umman-kudu}
  - guild plan: {leader: guild-rep}
  - expect:
      public: {battle.aggressor: harkonnen, battle.winner: harkonnen}
