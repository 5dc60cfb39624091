title: A faction that has passed twice, or been outbid, may still bid and pays only its last bid
cites:
  - bidding.reenter: faq-2020 p2
  - bidding.sale: rulebook p8
  - bidding.raise-or-pass: rulebook p8
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, guild: 14}
steps:
  - until: {prompt: bid}
  - atreides pass
  - harkonnen bid: 1
  - guild bid: 2
  - atreides pass
  - harkonnen bid: 3
  - guild bid: 4
  - atreides bid: 4
    refused: bidding.raise-or-pass
  - atreides bid: 5
  - harkonnen pass
  - guild pass
  - expect:
      atreides: {spice: 5, hand-size: 2}
      harkonnen: {spice: 10}
      guild: {spice: 5}
