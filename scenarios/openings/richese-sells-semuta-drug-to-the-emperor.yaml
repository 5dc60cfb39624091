title: The Emperor buys Semuta Drug from the cache, in a game in which CHOAM has worthless cards to sell
cites:
  - richese.silent.winner: choam-richese p5
start:
  game: [basic, advanced]
  factions: {emperor: 8, choam: 11, richese: 14, atreides: 17}
  deal:
    hands: {emperor: [truthtrance], choam: [kulon], atreides: [shield], richese: [snooper]}
    treachery: [baliset, la-la-la]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: semuta-drug, method: silent}
  - emperor bid: 1
  - choam pass
  - richese pass
  - atreides pass
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: phase-end}
  - expect:
      emperor: {hand: [truthtrance, semuta-drug]}
      choam: {hand: [kulon, baliset, la-la-la], spice: 8}  # 2 + 8 - 2
