title: CHOAM's special Karama needs a Karama, and sells a card whose sale was just stopped
cites:
  - choam.special-karama: choam-richese p4
start:
  game: advanced
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {choam: [kulon], atreides: [karama]}
    treachery: [karama]
branches:
  no karama:
    - until: {prompt: bid}
    - choam special-karama: {sell: [kulon]}
      refused: [choam.special-karama, karama.special]
  after a stopped sale:
    - until: {prompt: bid, faction: choam}
    - choam bid: 1
    - until: {prompt: phase-end}
    - choam sell: [kulon]
    - atreides karama: {cancel: choam-treachery}
    - until: {phase: bidding, prompt: phase-end}
    - choam special-karama: {sell: [kulon]}
    - expect:
        choam: {spice: 10, hand: []}
