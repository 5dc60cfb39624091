title: A bribe leaves the payer at once and lies in the open until the Mentat Pause
cites:
  - bribes.who: revised-2.3 p14
  - bribes.escrow: faq-2020 p9
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11, bene-gesserit: 14}
steps:
  - until: storm
  - emperor bribe: {to: fremen, spice: 4}
  - expect:
      emperor: {spice: 6, bribes: 0}
      fremen: {spice: 3, bribes: 4}
      bene-gesserit: {factions.fremen.bribes: 4, factions.fremen.spice: hidden}
  - until: {phase: shipment, faction: fremen}
  - bene-gesserit bribe: {to: fremen, spice: 1}
  - emperor bribe: {to: fremen, spice: 2}
  - until: collection
  - expect:
      fremen: {spice: 3, bribes: 7}
  - until: {turn: 2, phase: storm}
  - expect:
      fremen: {spice: 10, bribes: 0}
      emperor: {spice: 4}
      bene-gesserit: {spice: 4}
