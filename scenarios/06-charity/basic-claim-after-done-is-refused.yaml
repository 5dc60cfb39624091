title: In the Basic game a faction that has said it is done cannot claim
cites:
  - charity.unordered: rulebook p8
start:
  game: basic
  factions: {fremen: 8, emperor: 11}
steps:
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 3
  - until: {turn: 2, phase: charity, faction: fremen}
  - fremen done
  - fremen claim-charity:
    refused: game.out-of-turn
  - fremen done:
    refused: game.out-of-turn
  - until: bidding
  - expect:
      fremen: {spice: 0}
