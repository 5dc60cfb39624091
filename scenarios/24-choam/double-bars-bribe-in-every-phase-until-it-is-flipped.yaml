title: Double bars a bribe in every phase until it is flipped
cites:
  - choam.inflation.no-bribes: revised-2.3 p27
start:
  game: [basic, advanced]
  factions: {choam: 8, fremen: 11, emperor: 14}
steps:
  - until: mentat
  - choam inflation: double
branches:
  before charity:
    - until: {turn: 2, phase: spice-blow}
    - emperor bribe: {to: choam, spice: 1}
      refused: choam.inflation.no-bribes
  in shipment:
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor bribe: {to: fremen, spice: 5}
      refused: choam.inflation.no-bribes
  in collection:
    - until: {turn: 2, phase: collection}
    - fremen bribe: {to: emperor, spice: 1}
      refused: choam.inflation.no-bribes
  not once it is flipped:
    - until: {turn: 3, phase: storm}
    - emperor bribe: {to: fremen, spice: 1}
    - expect:
        emperor: {spice: 9}
        fremen: {bribes: 1}
