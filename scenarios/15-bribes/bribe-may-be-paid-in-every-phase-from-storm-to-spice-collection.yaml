title: A bribe may be paid in every phase from the Storm to Spice Collection, and all wait for one Mentat Pause
cites:
  - bribes.who: rulebook p12
  - bribes.escrow: faq-2020 p9
  - mentat.collect-bribes: faq-2020 p9
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11}
steps:
  - until: storm
  - emperor bribe: {to: fremen, spice: 1}
  - until: spice-blow
  - emperor bribe: {to: fremen, spice: 1}
  - until: charity
  - emperor bribe: {to: fremen, spice: 1}
  - until: bidding
  - emperor bribe: {to: fremen, spice: 1}
  - until: revival
  - emperor bribe: {to: fremen, spice: 1}
  - until: shipment
  - emperor bribe: {to: fremen, spice: 1}
  - until: battle
  - emperor bribe: {to: fremen, spice: 1}
  - until: collection
  - emperor bribe: {to: fremen, spice: 1}
  - expect:
      emperor: {spice: 2}
      fremen: {spice: 3, bribes: 8}
  - until: {turn: 2, phase: storm}
  - expect:
      fremen: {spice: 11, bribes: 0}
  - until: {turn: 3, phase: storm}
  - expect:
      fremen: {spice: 11}
