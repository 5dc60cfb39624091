title: The highest Silent bid wins, ties go to the earliest in storm order, and only the winner pays
cites:
  - richese.silent.winner: choam-richese p5
start:
  game: [basic, advanced]
  factions: {atreides: 2, richese: 5, emperor: 8, fremen: 14}
  deal:
    hands: {emperor: [kulon], richese: [snooper], atreides: [baliset], fremen: [shield]}
steps:
  - until: {prompt: dial}
  - atreides dial: 5
  - fremen dial: 0  # the storm is in sector 6
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - expect:
      public: {order: [emperor, fremen, atreides, richese]}
branches:
  the highest is the latest in order:
    - emperor bid: 2
    - fremen bid: 1
    - atreides bid: 2
    - richese bid: 3
    - expect:
        richese: {hand: [snooper, distrans], spice: 2}
        emperor: {spice: 13}
        atreides: {spice: 10}
        fremen: {spice: 3}
  the earlier of the tied bids last:
    - atreides bid: 3
    - richese bid: 3
    - emperor bid: 2
    - fremen bid: 3
    - expect:
        fremen: {hand: [shield, distrans], spice: 0}
        atreides: {spice: 10}
        richese: {spice: 8}
        emperor: {spice: 10}
  the earlier of the tied bids first:
    - emperor bid: 2
    - atreides bid: 2
    - fremen pass
    - richese pass
    - expect:
        emperor: {hand: [kulon, distrans], spice: 8}
        atreides: {spice: 10}
