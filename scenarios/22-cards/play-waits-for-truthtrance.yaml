title: Nobody bids while a Truthtrance waits for its answer
cites:
  - card.truthtrance: faq-2020 p8
start:
  game: advanced
  factions: {bene-gesserit: 8, atreides: 11, harkonnen: 14}
  deal:
    hands: {atreides: [truthtrance]}
steps:
  - until: {phase: bidding, faction: atreides}
  - atreides truthtrance: {ask: harkonnen, whether: {holds: lasgun}}
  - atreides bid: 1
    refused: card.truthtrance
