title: In the Basic game no Karama moves the stronghold
cites:
  - karama.special: rulebook p14
start:
  game: basic
  factions: {ixians: 8, emperor: 11}
  deal:
    hands: {ixians: [karama]}
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians special-karama: {route: [wind-pass@15]}
    refused: karama.special
