title: Richese announces no auction if it buys its last cache card just before
cites:
  - richese.special-karama: choam-richese p4
from: ../openings/richese-has-one-card-left-in-its-cache.yaml
steps:
  - until: {prompt: cancel-richese-cache-auction}
  - richese special-karama: {buy: distrans}
  - until: {phase: bidding, faction: richese}
  - expect:
      public: {prompt.name: bid}
      richese: {cache: [], hand: [distrans]}
