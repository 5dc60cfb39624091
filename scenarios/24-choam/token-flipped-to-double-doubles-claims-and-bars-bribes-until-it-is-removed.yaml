title: A token flipped to Double doubles claims and bars bribes until it is removed
cites:
  - choam.inflation.flip: revised-2.3 p27
  - choam.inflation.double: revised-2.3 p27
  - choam.inflation.no-bribes: revised-2.3 p27
start:
  game: [basic, advanced]
  factions: {fremen: 8, choam: 11, emperor: 14}
steps:
  - until: {prompt: charity}
  - fremen bribe: {to: emperor, spice: 3}
  - until: mentat
  - choam inflation: cancel
  - until: {turn: 3, prompt: charity}
  - emperor bribe: {to: choam, spice: 1}
    refused: choam.inflation.no-bribes
  - fremen claim-charity
  - expect:  # 8 + 12 - 4
      fremen: {spice: 4}
      choam: {spice: 16}
  - until: {turn: 4, prompt: charity}
  - fremen bribe: {to: emperor, spice: 4}
  - fremen claim-charity
  - expect:
      fremen: {spice: 2}
      choam: {spice: 20}
      public: {inflation: none}
