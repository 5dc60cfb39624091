title: Under the ruling one-set-or-one-effect a Karama against one set of duplicates leaves another set, and a copy already sold
cites:
  - choam.karama.treachery: choam-richese p12
  - choam.sell-duplicates: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14, guild: 17}
  rulings: {choam-karama-scope: one-set-or-one-effect}
  deal:
    hands: {choam: [shield], atreides: [karama]}
    treachery: [shield, shield, snooper, snooper]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1  # 2 + 8 - 4 = 6 spice
  - until: {phase: bidding, prompt: phase-end}
  - choam sell: [shield, shield, snooper]
branches:
  the first shield is stopped:
    - atreides karama: {cancel: choam-treachery}
    - expect:
        choam: {spice: 9, hand: [shield, shield, shield, snooper]}
  the second shield is stopped:
    - skip: cancel-choam-treachery
    - atreides karama: {cancel: choam-treachery}
    - expect:
        choam: {spice: 12, hand: [shield, shield, snooper]}
