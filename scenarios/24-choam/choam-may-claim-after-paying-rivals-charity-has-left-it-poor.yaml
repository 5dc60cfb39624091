title: CHOAM may claim after paying a rival's Charity has left it poor
cites:
  - choam.own-claim: rulebook p8
  - choam.pays-charity: choam-richese p7
start:
  game: [basic, advanced]
  factions: {fremen: 8, choam: 11, atreides: 14}
steps:
  - until: {prompt: charity}
  - fremen bribe: {to: atreides, spice: 3}
  - choam bribe: {to: atreides, spice: 5}
  - fremen claim-charity
  - fremen done
  - expect:
      choam: {spice: 1}
  - choam claim-charity
  - expect:
      choam: {spice: 2}
      fremen: {spice: 2}
