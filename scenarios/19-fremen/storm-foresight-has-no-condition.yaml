title: The Fremen foresee the storm with no forces on the map and after Weather Control, and their ally does not
cites:
  - fremen.storm-foresight: rulebook p16
start:
  game: advanced
  factions: {emperor: 8, fremen: 11, guild: 14}
  deal:
    hands: {guild: [weather-control]}
    storm: [1, 6, 3]
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: storm
  - expect:
      fremen: {next-storm: hidden}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: sietch-tabr}
  - until: battle
  - emperor fight: {in: sietch-tabr, against: fremen}
  - emperor plan: {leader: hasimir-fenring}
  # All ten Fremen die.
  - fremen plan: {leader: jamis}
  - until: {turn: 2, phase: storm}
branches:
  with no forces:
    - until: spice-blow
    - expect:
        fremen: {next-storm: 6}
  after Weather Control:
    - guild weather-control: 0
    - until: spice-blow
    - expect:
        fremen: {storm: 1, next-storm: 6}
  with an ally:
    - until: {prompt: nexus}
    - fremen ally: guild
    - guild ally: fremen
    - until: {turn: 3, phase: spice-blow}
    - expect:
        fremen: {next-storm: 3}
        guild: {next-storm: hidden}
