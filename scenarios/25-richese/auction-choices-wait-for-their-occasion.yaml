title: While an ordinary card is up, each of Richese's auction choices is refused under the rule that times it
cites:
  - richese.black-market.offer: choam-richese p6
  - richese.cache.first-or-last: choam-richese p5
  - richese.cache.reveal: choam-richese p5
  - richese.cache.unbid: choam-richese p5
start:
  game: advanced
  factions: {richese: 8, emperor: 11, atreides: 14}
  deal:
    hands: {richese: [lasgun]}
steps:
  - until: bidding
  - richese cache-auction: last
  - until: {prompt: bid}
branches:
  too late for the black market:
    - richese black-market: {card: lasgun, method: silent}
      refused: richese.black-market.offer
  too late to announce again:
    - richese cache-auction: first
      refused: richese.cache.first-or-last
  too early for the cache card:
    - richese offer: {card: distrans, method: silent}
      refused: richese.cache.reveal
  no cache card has gone unbid:
    - richese unsold: keep
      refused: richese.cache.unbid
