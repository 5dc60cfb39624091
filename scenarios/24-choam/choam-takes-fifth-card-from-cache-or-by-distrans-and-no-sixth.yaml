title: CHOAM takes a fifth card from the cache or by Distrans, and no sixth
cites:
  - choam.hand-limit: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, emperor: 11, atreides: 14, richese: 17}
  deal:
    hands: {choam: [karama], emperor: [kulon]}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 1
  - choam pass
  - atreides pass
  - richese pass
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {turn: 2, prompt: cache-auction}
branches:
  from the cache:
    - until: {prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: ornithopter, method: silent}
    - choam bid: 1
    - until: {phase: revival, faction: choam}
    - expect:
        choam: {hand-size: 5}
    - emperor distrans: {card: kulon, to: choam}
      refused: [distrans.give, choam.hand-limit, bidding.hand-limit]
  by distrans:
    - emperor distrans: {card: kulon, to: choam}
    - expect:
        choam: {hand-size: 5}
