title: Neither a Karama nor the Bene Gesserit's worthless card buys, pays or overbids in a Richese auction of any method, for Richese either
cites:
  - richese.cache.no-karama: choam-richese p5
start:
  game: advanced
  factions: {bene-gesserit: 8, richese: 11, emperor: 14}
  deal:
    hands: {bene-gesserit: [kulon], richese: [karama], emperor: [karama]}
    treachery: [lasgun]
steps:
  - until: {prompt: bid, faction: richese}
  - richese bid: 1
  - until: {turn: 2, phase: bidding}
branches:
  once around, the cache:
    - richese cache-auction: first
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - until: {prompt: bid, faction: bene-gesserit}
    - bene-gesserit karama: {buy: true, with: kulon}
      refused: richese.cache.no-karama
    - bene-gesserit bid: 20
      refused: richese.cache.no-karama
  richese, the cache:
    - richese cache-auction: first
    - richese offer: {card: distrans, method: silent}
    - until: {prompt: bid, faction: richese}
    - richese karama: {buy: true}
      refused: richese.cache.no-karama
    - richese bid: 20
      refused: richese.cache.no-karama
  silent, the black market:
    - richese black-market: {card: lasgun, method: silent}
    - until: {prompt: bid, faction: emperor}
    - emperor karama: {buy: true}
      refused: richese.cache.no-karama
    - emperor bid: 20
      refused: richese.cache.no-karama
  once around, the black market:
    - richese black-market: {card: lasgun, method: once-around, direction: clockwise}
    - until: {prompt: bid, faction: emperor}
    - emperor karama: {buy: true}
      refused: richese.cache.no-karama
    - emperor bid: 20
      refused: richese.cache.no-karama
  ordinary, the black market:
    - richese black-market: {card: lasgun, method: normal}
    - until: {prompt: bid, faction: bene-gesserit}
    - bene-gesserit karama: {buy: true, with: kulon}
      refused: richese.cache.no-karama
    - bene-gesserit bid: 20
      refused: richese.cache.no-karama
