title: A Karama from a faction whose turn is over spends the Bene Gesserit claim and leaves them their turn
cites:
  - charity-order.claim-does-not-advance
  - charity-order.no-reopening
  - charity-order.others-unchanged
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, fremen: 14}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: {phase: charity, faction: bene-gesserit}
  - bene-gesserit claim-charity
  - until: {prompt: cancel-charity}
  - expect:
      public: {queue: {done: [emperor], current: bene-gesserit, waiting: [fremen]}}
      bene-gesserit: {spice: 5}
  - emperor karama: {cancel: charity}
  - expect:
      public:
        prompt: {name: charity, factions: [bene-gesserit]}
        queue: {done: [emperor], current: bene-gesserit, waiting: [fremen]}
      bene-gesserit: {spice: 5}
  - bene-gesserit bribe: {to: fremen, spice: 5}
  - bene-gesserit claim-charity:
    refused: [charity-order.no-reopening, charity.once]
  - bene-gesserit done
  - expect:
      public: {queue.current: fremen}
      bene-gesserit: {spice: 0}
