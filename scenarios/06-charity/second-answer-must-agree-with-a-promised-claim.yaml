title: A promise to claim is repeated to a second Truthtrance, and kept at its maker's Charity turn
cites:
  - charity-order.truthtrance
  - charity-order.others-unchanged
  - card.truthtrance.binding: faq-2020 p8
start:
  game: advanced
  factions: {fremen: 8, emperor: 11, atreides: 14}
  deal:
    hands: {emperor: [truthtrance], atreides: [truthtrance]}
steps:
  - until: {phase: charity, faction: fremen}
  - fremen bribe: {to: emperor, spice: 3}
  - emperor truthtrance: {ask: fremen, whether: {will-claim-charity: true}}
    applies: [charity-order.others-unchanged]  # played outside the Emperor's own turn
  - fremen answer: yes
  - atreides truthtrance: {ask: fremen, whether: {will-claim-charity: true}}
  - fremen answer: no
    refused: card.truthtrance.binding
  - fremen answer: yes
  - fremen claim-charity:
    applies: [card.truthtrance.binding, charity-order.truthtrance]
  - expect:
      fremen: {spice: 2}
