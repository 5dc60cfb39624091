title: A bribe can be paid in Spice Collection and in the next Storm, but not in the Mentat Pause between
cites:
  - bribes.not-in-mentat
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11}
steps:
  - until: collection
  - emperor bribe: {to: fremen, spice: 1}
  - until: mentat
  - emperor bribe: {to: fremen, spice: 2}
    refused: bribes.not-in-mentat
  - until: {turn: 2, phase: storm}
  - emperor bribe: {to: fremen, spice: 2}
  - expect:
      fremen: {spice: 4, bribes: 2}
      emperor: {spice: 7}
