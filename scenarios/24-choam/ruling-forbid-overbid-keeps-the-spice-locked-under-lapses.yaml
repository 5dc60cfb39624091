title: Under the rulings forbid-overbid and lapses the spice behind a bid on a Karama stays locked
cites:
  - choam.worthless.kull-wahad: choam-richese p7
start:
  game: [basic, advanced]
  factions: {atreides: 8, choam: 11, emperor: 14}
  rulings: {kull-wahad-availability: added-with-choam, breaking-a-commitment: lapses}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: {prompt: bid, faction: atreides}
  - atreides bid: {spice: 8, karama: true}
  - atreides bribe: {to: emperor, spice: 3}
    refused: choam.worthless.kull-wahad
  - atreides bribe: {to: emperor, spice: 2}
  - expect:
      atreides: {spice: 8}
