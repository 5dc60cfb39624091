title: The two sides of a battle may bribe each other, and the loser keeps what waits for it
cites:
  - bribes.who: rulebook p12
  - bribes.escrow: faq-2020 p9
  - mentat.collect-bribes: faq-2020 p9
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: sietch-tabr}
  - until: {prompt: fight}
  - emperor fight: {in: sietch-tabr, against: fremen}
  - emperor bribe: {to: fremen, spice: 4}
  - emperor plan: {leader: hasimir-fenring}
  - fremen plan: {leader: jamis}
  - expect:
      emperor: {spice: 4}
      fremen: {bribes: 4}
  - until: {turn: 2, phase: storm}
  - expect:
      fremen: {spice: 7}
      emperor: {spice: 4}
