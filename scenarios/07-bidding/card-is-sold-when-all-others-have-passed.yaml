title: The top bidder pays and takes the card unseen only after every other faction has passed in a row
cites:
  - bidding.sale: rulebook p8
  - players.absent-factions: faq-2020 p2
start:
  game: [basic, advanced]
  factions: {atreides: 8, fremen: 11, guild: 14}
  deal:
    hands: {atreides: [baliset], fremen: [kulon], guild: [la-la-la]}
    treachery: [lasgun, shield, hajr]
steps:
  - until: {phase: bidding, faction: atreides}
  - atreides bid: 1
  - fremen bid: 2
  - guild pass
  - expect:
      public: {prompt.factions: [atreides], auction.remaining: 2}
      fremen: {hand: [kulon], spice: 3, auction.card: hidden}
  - atreides pass
  - expect:
      fremen: {hand: [kulon, lasgun], spice: 1}
      atreides: {spice: 10, hand: [baliset]}
      guild: {spice: 5, factions.fremen.hand: hidden, factions.fremen.hand-size: 2, discards.size: 0}
      public: {auction: {remaining: 1, bidder: none}}
