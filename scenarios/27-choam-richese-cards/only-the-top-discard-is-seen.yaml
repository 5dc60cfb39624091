title: Players see the top of the treachery discard pile and its size
cites:
  - secrecy.discards: choam-richese p4
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11}
  deal:
    hands: {choam: [kulon]}
    treachery: [baliset]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: phase-end}
  - choam sell: [kulon]
  - choam sell: [baliset]
  - expect:
      atreides: {discards: {treachery: baliset, size: 2}}
