title: Under refuse-while-guild-waits nobody goes first until the Guild has had its turn
cites:
  - juice-of-sapho.first.guild-may-precede: rulebook p19
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, guild: 14, richese: 17}
  rulings: {sapho-first-versus-guild: refuse-while-guild-waits}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - richese bid: 1
  - until: {prompt: guild-timing}
  - guild take-turn
branches:
  the Guild is held to storm order:
    - emperor karama: {cancel: any-order}
    - richese juice-of-sapho: {mode: first, scope: shipment}
      refused: juice-of-sapho.first.guild-may-precede
  the Guild has been granted its turn:
    - richese juice-of-sapho: {mode: first, scope: shipment}
      refused: juice-of-sapho.first.guild-may-precede
