title: CHOAM begins with 2 spice, twenty forces in reserves and five leaders, without the Auditor in the Basic game
cites:
  - choam.setup: choam-richese p7
  - choam.leaders: choam-richese p3
start:
  game: basic
  factions: {emperor: 8, choam: 11, atreides: 14}
steps:
  - until: storm
  - expect:
      choam: {spice: 2, reserves: 20, tanks: 0, leaders: [frankos-aru, lady-jalma, rajiv-londine, duke-verdun, viscount-tull]}
      emperor: {factions.choam.spice: hidden, factions.choam.reserves: 20, inflation: none}
