title: A promise to claim that is made before the phase binds when it comes
cites:
  - charity-order.truthtrance
start:
  game: advanced
  factions: {fremen: 8, harkonnen: 11}
  deal:
    hands: {harkonnen: [truthtrance]}
steps:
  - until: storm
  - fremen bribe: {to: harkonnen, spice: 2}
  - harkonnen truthtrance: {ask: fremen, whether: {will-claim-charity: true}}
  - fremen answer: yes
  - fremen bribe: {to: harkonnen, spice: 1}
  - until: {phase: charity, faction: fremen}
  - fremen done:
    refused: charity-order.truthtrance
  - fremen claim-charity
  - expect:
      fremen: {spice: 2}
