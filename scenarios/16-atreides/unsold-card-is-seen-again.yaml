title: The Atreides see a card again on the turn after it went unsold
cites:
  - atreides.see-auction-card: rulebook p17
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, atreides: 14}
  deal:
    treachery: [lasgun, shield]
steps:
  - until: {turn: 3, prompt: bid}
  - expect:
      atreides: {auction.card: lasgun}
      harkonnen: {auction.card: hidden}
  - emperor bid: 1
  - harkonnen pass
  - atreides pass
  - expect:
      atreides: {auction.card: shield}
