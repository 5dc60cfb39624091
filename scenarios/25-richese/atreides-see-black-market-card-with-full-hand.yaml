title: The Atreides see a Black Market card with a full hand, and a Richese card is offered face down too
cites:
  - richese.black-market.face-down: choam-richese p6
start:
  game: advanced
  factions: {atreides: 8, richese: 11, emperor: 14, guild: 17}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - until: {prompt: unsold}
  - richese unsold: keep
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {turn: 2, prompt: black-market}
  - richese black-market: {card: distrans, method: normal}
  - expect:
      atreides: {auction.card: distrans}
      emperor: {auction.card: hidden}
      public: {prompt.factions: [richese]}
