title: The last card of the cache is auctioned like the others, and costs an ordinary card
cites:
  - richese.cache.one-per-round: choam-richese p5
start:
  game: basic
  factions: {emperor: 8, richese: 11, guild: 14}
steps:
  - until: {turn: 10, prompt: offer}
  - expect:
      richese: {cache: [distrans], prompt.name: offer}  # idle play has removed the other nine, one a turn
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 2
  - guild pass
  - richese pass
  - expect:
      richese: {cache: [], spice: 7}
