title: The Fremen see the next storm card after Weather Control, with no forces on the map, and after a cancel the turn before
cites:
  - fremen.storm-foresight: rulebook p16
start:
  game: advanced
  factions: {fremen: 8, emperor: 11, atreides: 14}
  deal:
    hands: {emperor: [weather-control], atreides: [karama]}
    storm: [2, 5]
steps:
  - until: storm
branches:
  Weather Control:
    - until: {turn: 2, phase: storm}
    - emperor weather-control: 0
    - expect:
        fremen: {storm: 1, next-storm: 5}
        emperor: {next-storm: hidden}
  no forces on the map:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: sietch-tabr}
    - until: {prompt: fight}
    - fremen fight: {in: sietch-tabr, against: atreides}
    - fremen plan: {leader: jamis}
    - atreides plan: {leader: thufir-hawat}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        fremen: {next-storm: 5}
  a cancel the turn before:
    - until: {prompt: cancel-storm-foresight}
    - atreides karama: {cancel: storm-foresight}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        fremen: {next-storm: 5}
