title: The Karama named in a bid may be spent on something else while the bidder's spice covers the bid
cites:
  - harkonnen.special-karama: rulebook p14
start:
  game: advanced
  factions: {harkonnen: 8, atreides: 11}
  deal:
    hands: {harkonnen: [karama, kulon], atreides: [shield]}
steps:
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: {spice: 10, karama: true}  # they have 10 spice
  - harkonnen special-karama: {take: 1, from: atreides}
  - expect:
      harkonnen: {hand: [kulon, shield]}
