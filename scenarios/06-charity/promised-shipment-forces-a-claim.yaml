title: A faction that spends its fare before Charity must claim for the shipment that it promised
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11}
  deal:
    hands: {atreides: [shield], harkonnen: [truthtrance]}
steps:
  - until: storm
  - harkonnen truthtrance: {ask: atreides, whether: {will-ship-to: polar-sink}}
  - atreides answer: yes
branches:
  it has too little:
    - atreides bribe: {to: harkonnen, spice: 9}
    - until: {phase: charity, faction: atreides}
    - atreides done:
      refused: [card.truthtrance.binding, charity-order.truthtrance]
    - atreides claim-charity
    - atreides bribe: {to: harkonnen, spice: 1}
      refused: card.truthtrance.binding
    - atreides done
  what it has is enough:
    - atreides bribe: {to: harkonnen, spice: 8}
    - until: {phase: charity, faction: atreides}
    - atreides done
    - expect:
        atreides: {spice: 2}
