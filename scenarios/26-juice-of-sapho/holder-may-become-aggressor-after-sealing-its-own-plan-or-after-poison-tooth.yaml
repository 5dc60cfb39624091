title: The holder may become the aggressor after sealing its own plan or after a Poison Tooth, and not once the winner is known
cites:
  - juice-of-sapho.aggressor.window
  - juice-of-sapho.aggressor.nothing-else-changes
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11, richese: 14}
  deal:
    hands: {harkonnen: [poison-tooth, shield]}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - guild bid: 1
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: tueks-sietch}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - guild plan: {leader: master-bewt}
branches:
  its own plan is sealed:
    - guild juice-of-sapho: {mode: aggressor, scope: battle}
    - expect:
        harkonnen: {battle.plans.guild.leader: hidden}
        public: {prompt.factions: [harkonnen]}
    - harkonnen plan: {leader: piter-de-vries}
    - expect:
        public: {battle.winner: guild}
  after the tooth:
    - harkonnen plan: {leader: feyd-rautha, weapon: poison-tooth}
    - harkonnen poison-tooth
    - until: {prompt: aggressor}
    - guild juice-of-sapho: {mode: aggressor, scope: battle}
    - until: collection
    - expect:
        public: {battle.winner: guild}
        harkonnen: {dead-leaders: [feyd-rautha]}
        guild: {dead-leaders: [master-bewt]}
  while the winner discards:
    - harkonnen plan: {leader: piter-de-vries, defense: shield}
    - until: {prompt: discard}
    - guild juice-of-sapho: {mode: aggressor, scope: battle}
      refused: [juice-of-sapho.aggressor.window, juice-of-sapho.scope]
