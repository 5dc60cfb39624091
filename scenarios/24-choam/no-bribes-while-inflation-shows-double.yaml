title: Bribes are forbidden while Double shows, to CHOAM too, and allowed while Cancel shows
cites:
  - choam.inflation.no-bribes: revised-2.3 p27
start:
  game: [basic, advanced]
  factions: {choam: 8, fremen: 11, emperor: 14}
steps:
  - until: mentat
  - choam inflation: double
  - until: {turn: 2, phase: bidding, faction: choam}
  - emperor bribe: {to: fremen, spice: 1}
    refused: choam.inflation.no-bribes
  - choam bribe: {to: fremen, spice: 1}
    refused: choam.inflation.no-bribes
  - until: {turn: 3, phase: bidding, faction: choam}
  - emperor bribe: {to: fremen, spice: 1}
  - expect:
      emperor: {spice: 9}
      public: {factions.fremen.bribes: 1, inflation: cancel}
