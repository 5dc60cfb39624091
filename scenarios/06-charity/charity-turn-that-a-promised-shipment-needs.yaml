title: Ending a Charity turn that a promised shipment counts on is refused under the clause for that
cites:
  - charity-order.truthtrance
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11}
  deal:
    hands: {atreides: [shield], harkonnen: [truthtrance]}
steps:
  - until: storm
  - harkonnen truthtrance: {ask: atreides, whether: {will-ship-to: polar-sink}}
  - atreides answer: yes
  - atreides bribe: {to: harkonnen, spice: 9}
  - until: {phase: charity, faction: atreides}
  - atreides done:
    refused: charity-order.truthtrance
