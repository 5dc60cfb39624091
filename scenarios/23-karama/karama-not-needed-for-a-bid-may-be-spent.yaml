title: A top bidder may spend a Karama while a second one backs its overbid
cites:
  - harkonnen.special-karama: rulebook p14
start:
  game: advanced
  factions: {harkonnen: 8, atreides: 11}
  deal:
    hands: {harkonnen: [karama, karama], atreides: [shield]}
steps:
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 11  # they have 10 spice
  - harkonnen special-karama: {take: 1, from: atreides}
  - expect:
      harkonnen: {hand: [karama, shield]}
