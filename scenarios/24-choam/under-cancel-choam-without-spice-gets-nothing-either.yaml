title: Under Cancel a CHOAM without spice gets nothing either
cites:
  - choam.inflation.cancel: revised-2.3 p27
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11}
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 6  # 2 + 4 - 6
  - until: mentat
  - choam inflation: cancel
  - until: {turn: 2, phase: charity}
  - choam claim-charity:
    refused: choam.inflation.cancel
  - until: {turn: 2, phase: bidding}
  - expect:
      choam: {spice: 0}
