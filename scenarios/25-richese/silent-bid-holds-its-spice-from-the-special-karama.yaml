title: Richese cannot pay for its special Karama with the spice of its sealed bid
cites:
  - richese.silent.funds-locked
start:
  game: advanced
  factions: {richese: 8, atreides: 11}
  deal:
    hands: {richese: [karama]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: stone-burner, method: silent}
branches:
  2 of its 5 spice are left:
    - richese bid: 3
    - richese special-karama: {buy: distrans}
      refused: richese.silent.funds-locked
  3 are left:
    - richese bid: 2
    - richese special-karama: {buy: distrans}
    - atreides pass
    - expect:
        richese: {spice: 0, hand: [distrans, stone-burner]}
