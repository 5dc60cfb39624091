title: Richese announces no auction if it buys its last cache card just before
cites:
  - richese.special-karama: choam-richese p4
start:
  game: advanced
  factions: {richese: 8, emperor: 11}
  deal:
    hands: {richese: [karama]}
steps:
  - until: {turn: 8, prompt: nexus}
  - until: {turn: 10, prompt: cancel-richese-cache-auction}  # nine cards have gone unsold and been removed
  - richese special-karama: {buy: distrans}
  - until: {phase: bidding, faction: richese}
  - expect:
      public: {prompt.name: bid}
      richese: {cache: [], hand: [distrans]}
