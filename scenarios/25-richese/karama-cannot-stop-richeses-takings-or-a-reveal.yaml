title: A cancel aimed at what Richese is paid or keeps at its auction, or at a token's reveal, is refused under the immunity
cites:
  - karama.immune.unlisted
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 11, guild: 14}
  deal:
    hands: {guild: [karama]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
branches:
  the price:
    - emperor bid: 3
    - richese pass
    - guild pass
    - guild karama: {cancel: card-payment}
      refused: karama.immune.unlisted
  an unsold card:
    - until: {prompt: unsold}
    - richese unsold: keep
    - guild karama: {cancel: richese-cache-auction}
      refused: karama.immune.unlisted
  a reveal:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: arrakeen}
    - richese reveal-no-field
    - guild karama: {cancel: richese-no-field}
      refused: karama.immune.unlisted
