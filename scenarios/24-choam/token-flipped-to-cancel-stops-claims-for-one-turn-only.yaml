title: A token flipped to Cancel stops claims for one turn only
cites:
  - choam.inflation.flip: revised-2.3 p27
  - choam.inflation.cancel: revised-2.3 p27
start:
  game: [basic, advanced]
  factions: {fremen: 8, choam: 11, emperor: 14}
steps:
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 2
  - until: mentat
  - choam inflation: double
  - until: {turn: 3, phase: charity}
  - fremen claim-charity:
    refused: choam.inflation.cancel
  - until: {turn: 3, phase: bidding}
  - expect:
      fremen: {spice: 1}
      choam: {spice: 20}
  - until: {turn: 4, prompt: charity}
  - fremen claim-charity
  - expect:  # 20 + 6 - 1
      fremen: {spice: 2}
      choam: {spice: 25}
