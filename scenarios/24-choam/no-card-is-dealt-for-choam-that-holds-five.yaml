title: No card is dealt for a CHOAM that holds five
cites:
  - choam.hand-limit: choam-richese p7
from: ../openings/choam-holds-three-shields-and-two-worthless-cards.yaml
steps:
  - until: {turn: 2, prompt: bid}
  - expect:
      public: {auction.remaining: 2, prompt.factions: [atreides], factions.choam.hand-size: 5}
