title: A cache that is emptied before Richese announces its auction costs the row no card
cites:
  - richese.cache.no-auction
start:
  game: advanced
  factions: {richese: 8, emperor: 11}
  deal:
    hands: {richese: [karama]}
steps:
  - until: {turn: 8, prompt: nexus}
  - until: {turn: 10, prompt: cache-auction}  # nine cache cards have gone unbid and been removed
  - richese special-karama: {buy: distrans}
  - until: {prompt: bid}
  - expect:
      richese: {cache: [], hand: [distrans], auction.remaining: 1}  # two cards for two hands with room
