title: A winning bid backed by one of two worthless cards spends the one that was named
cites:
  - bene-gesserit.worthless-as-karama: rulebook p18
  - karama.purchase: faq-2020 p7
start:
  game: advanced
  factions: {bene-gesserit: 8, emperor: 11, guild: 14}
  deal:
    hands: {bene-gesserit: [kulon]}
    treachery: [baliset, lasgun]
steps:
  - until: {phase: bidding, faction: bene-gesserit}
  - bene-gesserit bid: 1  # no charity was claimed: 5 - 1 = 4 spice
  - until: {prompt: bid, faction: bene-gesserit}
branches:
  kulon:
    - bene-gesserit bid: {spice: 3, karama: true, with: kulon}
    - emperor pass
    - guild pass
    - expect:
        public: {discards.treachery: kulon}
        bene-gesserit: {hand: [baliset, lasgun], spice: 4}
  baliset:
    - bene-gesserit bid: {spice: 3, karama: true, with: baliset}
    - emperor pass
    - guild pass
    - expect:
        public: {discards.treachery: baliset}
        bene-gesserit: {hand: [kulon, lasgun], spice: 4}
