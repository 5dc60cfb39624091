title: A Karama hides one storm card from the Fremen, and it still moves the storm
cites:
  - karama.cancel.storm-foresight: faq-2020 p7
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  deal:
    hands: {emperor: [karama]}
    storm: [4, 2]
steps:
  - until: storm
  - fremen dial: 0
  - emperor dial: 0  # the storm stands in sector 1
  - emperor karama: {cancel: storm-foresight}
  - until: mentat
  - expect:
      fremen: {next-storm: hidden}
  - until: {turn: 2, phase: spice-blow}
  - expect:
      public: {storm: 5}
      fremen: {next-storm: 2}
  - until: {turn: 3, phase: spice-blow}
