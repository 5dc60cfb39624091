title: A bribe may be paid in the Mentat Pause
cites:
  - bribes.not-in-mentat: rulebook p12
  - bribes.escrow: faq-2020 p9
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11}
steps:
  - until: mentat
  - emperor bribe: {to: harkonnen, spice: 2}
  - until: {turn: 2, phase: storm}
  - expect:
      emperor: {spice: 8}
