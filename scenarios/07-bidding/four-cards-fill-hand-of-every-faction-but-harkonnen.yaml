title: Four cards fill the hand of every faction but the Harkonnen
cites:
  - bidding.hand-limit: rulebook p8
  - bidding.full-hand-passes: rulebook p8
  - bidding.deal: rulebook p8
start:
  game: [basic, advanced]
  factions: {atreides: 2, bene-gesserit: 5, emperor: 8, fremen: 11, guild: 14, harkonnen: 17}
branches:
  the Bene Gesserit:
    - until: {prompt: bid, faction: bene-gesserit}
    - bene-gesserit bid: 1
    - until: {prompt: bid, faction: bene-gesserit}
    - bene-gesserit bid: 1
    - until: {prompt: bid, faction: bene-gesserit}
    - bene-gesserit bid: 1
    - until: {turn: 2, prompt: bid}
    - expect:
        public: {auction.remaining: 4}
        bene-gesserit: {hand-size: 4}
    - bene-gesserit bid: 1
      refused: [bidding.full-hand-passes, bidding.hand-limit]
  the Emperor:
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {turn: 2, prompt: bid}
    - expect:
        public: {auction.remaining: 4}
        emperor: {hand-size: 4}
    - emperor bid: 1
      refused: [bidding.full-hand-passes, bidding.hand-limit]
  the Fremen:
    - until: {prompt: bid, faction: fremen}
    - fremen bid: 1
    - until: {prompt: bid, faction: fremen}
    - fremen bid: 1
    - until: {prompt: bid, faction: fremen}
    - fremen bid: 1
    - until: {turn: 2, prompt: bid}
    - expect:
        public: {auction.remaining: 4}
        fremen: {hand-size: 4}
    - fremen bid: 1
      refused: [bidding.full-hand-passes, bidding.hand-limit]
  the Guild:
    - until: {prompt: bid, faction: guild}
    - guild bid: 1
    - until: {prompt: bid, faction: guild}
    - guild bid: 1
    - until: {prompt: bid, faction: guild}
    - guild bid: 1
    - until: {turn: 2, prompt: bid}
    - expect:
        public: {auction.remaining: 4}
        guild: {hand-size: 4}
    - guild bid: 1
      refused: [bidding.full-hand-passes, bidding.hand-limit]
