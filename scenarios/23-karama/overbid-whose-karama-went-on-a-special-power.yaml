title: An overbid fails if its Karama has since gone on a special power, and the card is auctioned again
notes: Whether the bid can still be paid turns on a hidden hand, and the sale is where that comes into the open.
cites:
  - karama.overbid: revised-2.3 p14
start:
  game: advanced
  factions: [atreides, bene-gesserit, guild, harkonnen]
  deal:
    hands: {guild: [shield], harkonnen: [karama, kulon]}
    treachery: [lasgun]
    blind: [shield]
steps:
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 11  # they have 10 spice
  - harkonnen special-karama: {take: 1, from: guild}
  - harkonnen return-cards: [kulon]
  - atreides pass
  - bene-gesserit pass
  - guild pass:
    applies: karama-lost-before-payment
  - expect:
      public: {auction: {bid: 0, bidder: none, remaining: 3}, prompt: {name: bid, factions: [atreides]}}
      harkonnen: {spice: 10, hand: [shield]}
