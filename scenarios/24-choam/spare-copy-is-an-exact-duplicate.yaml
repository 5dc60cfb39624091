title: CHOAM sells the second of two cards with the same name
cites:
  - choam.sell-duplicates: choam-richese p7
  - choam.duplicates-exact: choam-richese p10
start:
  game: advanced
  factions: {fremen: 8, choam: 11, atreides: 14}
  deal:
    hands: {choam: [shield], atreides: [karama], fremen: [lasgun]}
    treachery: [shield]
steps:
  - until: {phase: bidding, faction: fremen}
  - fremen pass
  - choam bid: 1
  - atreides pass
  - fremen pass
  - until: {prompt: phase-end}
  - choam sell: [shield]
  - expect: {choam: {spice: 10, hand: [shield]}}
