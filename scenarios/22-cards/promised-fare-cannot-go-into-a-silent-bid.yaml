title: A sealed bid must leave the fare of a promised shipment
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, richese: 14}
  deal:
    hands: {atreides: [shield], harkonnen: [truthtrance]}
steps:
  - until: bidding
  - harkonnen truthtrance: {ask: atreides, whether: {will-ship-to: polar-sink}}
  - atreides answer: yes  # the fare is 2 of their 10
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - atreides bid: 9
    refused: card.truthtrance.binding
  - atreides bid: 7
  - atreides bribe: {to: harkonnen, spice: 2}
    refused: card.truthtrance.binding
  - atreides bribe: {to: harkonnen, spice: 1}
