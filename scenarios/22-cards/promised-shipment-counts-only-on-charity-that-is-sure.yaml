title: Where a claimant may go short, a faction cannot count on charity for the fare of a promised shipment
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, choam: 14}
  rulings: {choam-charity-shortfall: claimant-goes-short}
  deal:
    hands: {atreides: [truthtrance], harkonnen: [shield, snooper]}
steps:
  - until: storm
  - atreides truthtrance: {ask: harkonnen, whether: {will-ship-to: sietch-tabr}}
  - harkonnen answer: yes
  - harkonnen bribe: {to: atreides, spice: 10}
    refused: card.truthtrance.binding
  - harkonnen bribe: {to: atreides, spice: 9}
  - expect:
      harkonnen: {spice: 1}
