title: In the Advanced game CHOAM also has the Auditor, who can be dealt as a traitor
cites:
  - choam.setup: choam-richese p7
  - choam.auditor.setup: choam-richese p8
start:
  game: advanced
  factions: {emperor: 8, choam: 11, atreides: 14}
  deal:
    traitors: {atreides: [auditor]}
steps:
  - until: storm
  - expect:
      choam: {spice: 2, reserves: 20, leaders: [frankos-aru, lady-jalma, rajiv-londine, duke-verdun, viscount-tull, auditor]}
      atreides: {traitors: [auditor]}
