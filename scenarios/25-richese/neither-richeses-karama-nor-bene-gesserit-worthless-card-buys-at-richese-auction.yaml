title: Neither Richese's Karama nor a Bene Gesserit worthless card buys at a Richese auction
cites:
  - richese.cache.no-karama: choam-richese p5
start:
  game: advanced
  factions: {bene-gesserit: 8, richese: 11, emperor: 14}
  deal:
    hands: {bene-gesserit: [kulon], richese: [karama]}
branches:
  the bene gesserit:
    - until: {prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - bene-gesserit karama: {buy: true, with: kulon}
      refused: richese.cache.no-karama
    - bene-gesserit bid: 6
      refused: [richese.cache.no-karama, bidding.bid-limit]
  richese:
    - until: {prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - bene-gesserit bid: 5
    - emperor pass
    - richese karama: buy
      refused: richese.cache.no-karama
    - richese bid: 6
      refused: [richese.cache.no-karama, bidding.bid-limit]
  a card announced as last:
    - until: {prompt: cache-auction}
    - richese cache-auction: last
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {prompt: offer}
    - richese offer: {card: distrans, method: silent}
    - richese karama: buy
      refused: richese.cache.no-karama
    - richese bid: {spice: 1, karama: true}
      refused: richese.cache.no-karama
