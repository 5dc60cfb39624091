title: Juice of Sapho leaves room for a weapon and a defense, and a win by traitor does not bring it back
cites:
  - juice-of-sapho.not-a-plan-card
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11, richese: 14}
  deal:
    hands: {guild: [shield]}
    treachery: [chaumas]
    traitors: {guild: [feyd-rautha]}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - guild bid: 1
  - harkonnen pass
  - richese pass
  - until: {prompt: bid, faction: guild}
  - guild bid: 1
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: tueks-sietch}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - guild juice-of-sapho: {mode: aggressor, scope: battle}
  - harkonnen plan: {leader: feyd-rautha}
  - guild plan: {leader: guild-rep, weapon: chaumas, defense: shield}
branches:
  a win by strength:
    - expect:
        public: {battle.winner: guild}
        guild: {hand: [shield, chaumas]}
  a win by traitor:
    - guild call-traitor
    - expect:
        public: {battle.winner: guild, discards.treachery: juice-of-sapho}
        guild: {hand: [shield, chaumas]}
