title: With the Ixians & Tleilaxu cards in the deck, the Harkonnen attack Arrakeen, and each side holds four cards
notes: >-
  A file that goes on from here names the cards. Of its `treachery` list the Harkonnen get the first and the fifth, and
  the Atreides the three between.
cites:
  - bidding.sale: rulebook p8
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, atreides: 11, emperor: 14, fremen: 17}
  decks: [base, ix-tleilaxu]
steps:
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - atreides pass
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: arrakeen, against: atreides}
  - expect:
      harkonnen: {hand-size: 4, spice: 7}  # 10 - 1 - 2
      atreides: {hand-size: 4, spice: 7}
