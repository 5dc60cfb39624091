title: A bribe paid before Double is placed is still collected
cites:
  - choam.inflation.no-bribes: revised-2.3 p27
  - mentat.collect-bribes: faq-2020 p9
start:
  game: [basic, advanced]
  factions: {choam: 8, emperor: 11, fremen: 14}
steps:
  - until: collection
  - emperor bribe: {to: fremen, spice: 3}
  - until: mentat
  - choam inflation: double
  - until: {turn: 2, prompt: charity}
  - expect:
      fremen: {spice: 6}
      emperor: {spice: 7}
  - fremen bribe: {to: emperor, spice: 1}
    refused: choam.inflation.no-bribes
