title: A spare Karama or Truthtrance sells for 3 like any duplicate, and the last copy does not
cites:
  - choam.sell-duplicates: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, emperor: 11, atreides: 14}
  deal:
    hands: {choam: [karama]}
    treachery: [karama, truthtrance, truthtrance]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: phase-end}  # 2 + 6 - 3 = 5 spice
branches:
  karama:
    - choam sell: [karama]
    - expect:
        choam: {spice: 8, hand: [karama, truthtrance, truthtrance]}
    - choam sell: [karama]
      refused: choam.sell-duplicates
  truthtrance:
    - choam sell: [truthtrance]
    - expect:
        choam: {spice: 8, hand: [karama, karama, truthtrance]}
    - choam sell: [truthtrance]
      refused: choam.sell-duplicates
  one of each:
    - choam sell: [karama, truthtrance]
    - expect:
        choam: {spice: 11, hand: [karama, truthtrance]}
