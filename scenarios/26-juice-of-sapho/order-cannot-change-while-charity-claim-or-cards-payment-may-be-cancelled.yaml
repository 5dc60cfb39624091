title: The order cannot change while a Charity claim or a card's payment may be cancelled
cites:
  - juice-of-sapho.clean-boundary
start:
  game: advanced
  factions: {bene-gesserit: 8, richese: 11, guild: 14, emperor: 17}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - guild bid: 1
  - bene-gesserit pass
  - richese pass
  - emperor pass
branches:
  a claim:
    - until: {turn: 2, phase: charity, faction: bene-gesserit}
    - bene-gesserit claim-charity
    - until: {prompt: cancel-charity}
    - guild juice-of-sapho: {mode: last, scope: charity}
      refused: juice-of-sapho.clean-boundary
    - bene-gesserit done
    - guild juice-of-sapho: {mode: last, scope: charity}
    - expect:
        bene-gesserit: {spice: 7}
        public: {queue.waiting: [emperor, guild]}
  a payment:
    - bene-gesserit bid: 1
    - richese pass
    - guild pass
    - emperor pass
    - until: {prompt: cancel-card-payment}
    - guild juice-of-sapho: {mode: first, scope: bidding}
      refused: juice-of-sapho.clean-boundary
    - until: {prompt: bid}
    - guild juice-of-sapho: {mode: first, scope: bidding}
    - until: {prompt: bid}
    - expect:
        bene-gesserit: {spice: 4}
        emperor: {spice: 11}
        public: {prompt.factions: [guild]}
