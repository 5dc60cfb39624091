title: If Richese buys its last cache card after announcing the auction, nothing is left to auction
cites:
  - richese.special-karama: choam-richese p4
start:
  game: advanced
  factions: {richese: 8, emperor: 11}
  deal:
    hands: {richese: [karama]}
steps:
  - until: {turn: 8, prompt: nexus}
  - until: {turn: 10, phase: bidding}  # nine cache cards have gone unbid and been removed
  - richese cache-auction: last
  - richese special-karama: {buy: distrans}
  - expect:
      richese: {cache: [], hand: [distrans], prompt.name: bid}
  - until: revival
  - expect:
      richese: {hand: [distrans], auction: none}
