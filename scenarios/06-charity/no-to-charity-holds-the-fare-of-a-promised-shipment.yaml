title: A faction that has promised not to claim cannot count on charity for a promised fare
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11}
  deal:
    hands: {atreides: [shield], harkonnen: [truthtrance, truthtrance]}
steps:
  - until: storm
  - harkonnen truthtrance: {ask: atreides, whether: {will-ship-to: polar-sink}}
  - atreides answer: yes
branches:
  the no comes first:
    - harkonnen truthtrance: {ask: atreides, whether: {will-claim-charity: true}}
    - atreides answer: no
    - atreides bribe: {to: harkonnen, spice: 9}
      refused: card.truthtrance.binding
    - atreides bribe: {to: harkonnen, spice: 8}
  the bribe comes first:
    - atreides bribe: {to: harkonnen, spice: 9}
    - harkonnen truthtrance: {ask: atreides, whether: {will-claim-charity: true}}
    - atreides answer: no
      refused: [card.truthtrance.binding, charity-order.truthtrance, card.truthtrance]
    - atreides answer: yes
