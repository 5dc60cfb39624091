title: A cache card is shown and a card of the row is not, each by its own rule
cites:
  - secrecy.hidden-from-all: rulebook p8
  - richese.cache.reveal: choam-richese p5
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 11}
steps:
  - until: bidding
branches:
  a card of the row:
    - richese cache-auction: last
    - until: {prompt: bid}
    - expect:
        emperor: {auction.card: hidden}
      applies: secrecy.hidden-from-all
  a cache card:
    - richese cache-auction: first
    - richese offer: {card: distrans, method: silent}
    - expect:
        emperor: {auction.card: distrans}
      applies: richese.cache.reveal
      without: secrecy.hidden-from-all
