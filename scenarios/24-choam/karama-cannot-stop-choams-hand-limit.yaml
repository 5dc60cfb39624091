title: A cancel aimed at CHOAM's bid for a fifth card, or at its keeping that card, is refused under the immunity
cites:
  - karama.immune.unlisted
start:
  game: [basic, advanced]
  factions: {choam: 8, guild: 11, fremen: 14, emperor: 17}
  deal:
    hands: {guild: [karama]}
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - guild karama: {cancel: choam-treachery}
    refused: karama.immune.unlisted
  - until: {prompt: cancel-card-payment}
  - guild karama: {cancel: choam-treachery}
    refused: karama.immune.unlisted
