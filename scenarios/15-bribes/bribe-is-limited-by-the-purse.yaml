title: A faction may pay all its spice as a bribe, but no more, and not to itself
cites:
  - bribes.escrow: faq-2020 p9
  - bribes.who: revised-2.3 p14
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11}
steps:
  - until: storm
  - fremen bribe: {to: emperor, spice: 4}
    refused: bribes.escrow
  - fremen bribe: {to: fremen, spice: 1}
    refused: bribes.who
  - fremen bribe: {to: emperor, spice: 3}
  - expect:
      fremen: {spice: 0}
      emperor: {bribes: 3, spice: 10}
