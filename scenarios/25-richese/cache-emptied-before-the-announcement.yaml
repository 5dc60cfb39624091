title: A cache that is emptied before Richese announces its auction costs the row no card
cites:
  - richese.cache.no-auction
from: ../openings/richese-has-one-card-left-in-its-cache.yaml
steps:
  - until: {prompt: cache-auction}
  - richese special-karama: {buy: distrans}
  - until: {prompt: bid}
  - expect:
      richese: {cache: [], hand: [distrans], auction.remaining: 1}  # two cards for two hands with room
