title: No Karama can be played before set-up is over
cites:
  - karama.one-purpose: rulebook p14
start:
  game: [basic, advanced]
  factions: {atreides: 8, fremen: 11}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: forces
  - atreides karama: {ship: atreides}
    refused: [karama.one-purpose, setup.stages.who-may-act, setup.no-deals]
  - until: storm
  - expect:
      atreides: {hand: [karama]}
