title: Every faction's waiting bribes become spendable in the Mentat Pause
cites:
  - mentat.collect-bribes: faq-2020 p9
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11}
steps:
  - until: bidding
  - emperor bribe: {to: fremen, spice: 4}
  - fremen bribe: {to: emperor, spice: 1}
  - until: collection
  - expect:
      emperor: {spice: 6, bribes: 1}
      fremen: {spice: 2, bribes: 4}
  - until: {turn: 2, phase: storm}
  - expect:
      emperor: {spice: 7, bribes: 0}
      fremen: {spice: 6, bribes: 0}
