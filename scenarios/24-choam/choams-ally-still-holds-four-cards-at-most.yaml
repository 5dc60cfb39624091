title: CHOAM's ally still holds four cards at most
cites:
  - choam.hand-limit: choam-richese p7
  - bidding.full-hand-passes: rulebook p8
start:
  game: basic
  factions: {atreides: 8, choam: 11, emperor: 14, guild: 17}
  deal:
    spice: [red-chasm, shai-hulud]
steps:
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {turn: 2, prompt: nexus}
  - atreides ally: choam
  - choam ally: atreides
  - until: {prompt: bid}
  - expect:
      public: {auction.remaining: 2, prompt.factions: [choam]}
  - atreides bid: 1
    refused: bidding.full-hand-passes
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {turn: 3, prompt: bid}
  - choam bid: 1
  - until: revival
  - expect:
      choam: {hand-size: 5}
      atreides: {hand-size: 4}
