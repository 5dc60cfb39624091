title: One Harvester is played on a blow, even if Semuta Drug takes the card
cites:
  - harvester.effect
  - semuta-drug.take
start:
  game: basic
  factions: {emperor: 8, atreides: 11, richese: 14}
  decks: [base, choam-richese, ix-tleilaxu]
  deal:
    hands: {atreides: [harvester], emperor: [shield]}
    spice: [old-gap, hagga-basin]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: semuta-drug, method: silent}
  - emperor bid: 1
  - until: {turn: 2, phase: spice-blow}
  - atreides harvester
  - emperor semuta-drug: harvester
  - emperor harvester:
    refused: [harvester.effect, harvester.one-blow]
  - expect:
      emperor: {hand: [shield, harvester], board.hagga-basin.spice: 12}
