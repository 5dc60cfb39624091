title: One Thumper is played before a blow, even if Semuta Drug takes the card
cites:
  - thumper.effect: faq-2020 p8
  - semuta-drug.take
start:
  game: basic
  factions: {emperor: 8, atreides: 11, richese: 14}
  decks: [base, choam-richese, ix-tleilaxu]
  deal:
    hands: {atreides: [thumper], emperor: [shield]}
    spice: [old-gap, hagga-basin]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: semuta-drug, method: silent}
  - emperor bid: 1
  - until: {turn: 2, phase: spice-blow}
  - atreides thumper
  - emperor semuta-drug: thumper
  - emperor thumper:
    refused: thumper.effect
  - expect:
      emperor: {hand: [shield, thumper], prompt.name: nexus, board.old-gap.spice: 0}
