title: Juice of Sapho is discarded as its holder becomes the aggressor, before any plan is made
cites:
  - juice-of-sapho.one-mode
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11, richese: 14}
  deal:
    hands: {guild: [shield]}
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
  - expect:
      public: {battle.aggressor: guild, discards.treachery: juice-of-sapho}
      guild: {hand: [shield]}
