title: Poison Tooth and Artillery Strike are dealt when the box's deck is chosen, with any factions
cites:
  - choam-richese.deck: choam-richese p4
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11}
  decks: [base, choam-richese]
  deal:
    hands: {atreides: [karama], harkonnen: [poison-tooth, artillery-strike]}
    treachery: [karama]
steps:
  - until: {prompt: bid}
  - expect:
      harkonnen: {hand: [poison-tooth, artillery-strike]}
      atreides: {hand: [karama], auction.card: karama}
