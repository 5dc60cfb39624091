title: CHOAM's ally may bid its own spice and what CHOAM offers, and no more, even after Kull Wahad is discarded
cites:
  - kull-wahad.no-overbid
start:
  game: basic
  factions: {atreides: 8, choam: 11, emperor: 14}
  decks: [base, choam-richese, ix-tleilaxu]
  deal:
    hands: {choam: [kull-wahad], atreides: [karama]}
    spice: [old-gap, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: choam
  - choam ally: atreides
  - until: {prompt: phase-end}
  - choam sell: [kull-wahad]
  - until: {prompt: bid, faction: atreides}
  - choam permit: {spice: 3}
  - atreides bid: 14
    refused: kull-wahad.no-overbid
  - atreides bid: 13
  - expect:
      public: {auction.bid: 13, discards.treachery: kull-wahad}
