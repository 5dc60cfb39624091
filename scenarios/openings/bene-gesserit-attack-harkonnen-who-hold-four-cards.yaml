title: With the Ixians & Tleilaxu cards in the deck, the Bene Gesserit attack Harkonnen who hold four cards
notes: >-
  A file that goes on from here names the cards. The Harkonnen get the first and the third of its `treachery` list.
cites:
  - bidding.sale: rulebook p8
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, harkonnen: 11}
  decks: [base, ix-tleilaxu]
steps:
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: bene-gesserit}
  - bene-gesserit fight: {in: carthag, against: harkonnen}
  - expect:
      harkonnen: {hand-size: 4, spice: 9}
