title: A promise and the holder's own traitor call stand when the aggressor changes
cites:
  - juice-of-sapho.aggressor.nothing-else-changes
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11, richese: 14}
  deal:
    hands: {harkonnen: [truthtrance, kulon], guild: [shield]}
    traitors: {guild: [feyd-rautha]}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - guild bid: 1
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: tueks-sietch}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
branches:
  a promise:
    - harkonnen truthtrance: {ask: guild, whether: {will-play: projectile-defense}}
    - guild answer: yes
    - guild juice-of-sapho: {mode: aggressor, scope: battle}
    - guild plan: {leader: master-bewt}
      refused: card.truthtrance.binding
    - guild plan: {leader: master-bewt, defense: shield}
    - harkonnen plan: {leader: piter-de-vries}
    - expect:
        public: {battle.winner: guild}
  a call made before:
    - harkonnen plan: {leader: feyd-rautha}
    - guild plan: {leader: guild-rep}
    - guild call-traitor
    - until: {prompt: aggressor}
    - guild juice-of-sapho: {mode: aggressor, scope: battle}
    - until: collection
    - expect:
        public: {battle.winner: guild}
        harkonnen: {dead-leaders: [feyd-rautha]}
