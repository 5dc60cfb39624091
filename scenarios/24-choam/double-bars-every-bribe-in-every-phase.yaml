title: Double bars a bribe in every phase until it is flipped, whoever pays and whoever is paid
cites:
  - choam.inflation.no-bribes: revised-2.3 p27
start:
  game: [basic, advanced]
  factions: {choam: 8, emperor: 11, atreides: 14}
steps:
  - until: {prompt: inflation}
  - choam inflation: double
branches:
  storm:
    - until: {turn: 2, phase: storm}
    - choam bribe: {to: emperor, spice: 1}
      refused: choam.inflation.no-bribes
    - emperor bribe: {to: choam, spice: 1}
      refused: choam.inflation.no-bribes
    - emperor bribe: {to: atreides, spice: 1}
      refused: choam.inflation.no-bribes
  spice-blow:
    - until: {turn: 2, phase: spice-blow}
    - choam bribe: {to: emperor, spice: 1}
      refused: choam.inflation.no-bribes
    - emperor bribe: {to: choam, spice: 1}
      refused: choam.inflation.no-bribes
    - emperor bribe: {to: atreides, spice: 1}
      refused: choam.inflation.no-bribes
  charity:
    - until: {turn: 2, phase: charity}
    - choam bribe: {to: emperor, spice: 1}
      refused: choam.inflation.no-bribes
    - emperor bribe: {to: choam, spice: 1}
      refused: choam.inflation.no-bribes
    - emperor bribe: {to: atreides, spice: 1}
      refused: choam.inflation.no-bribes
  bidding:
    - until: {turn: 2, phase: bidding}
    - choam bribe: {to: emperor, spice: 1}
      refused: choam.inflation.no-bribes
    - emperor bribe: {to: choam, spice: 1}
      refused: choam.inflation.no-bribes
    - emperor bribe: {to: atreides, spice: 1}
      refused: choam.inflation.no-bribes
  revival:
    - until: {turn: 2, phase: revival}
    - choam bribe: {to: emperor, spice: 1}
      refused: choam.inflation.no-bribes
    - emperor bribe: {to: choam, spice: 1}
      refused: choam.inflation.no-bribes
    - emperor bribe: {to: atreides, spice: 1}
      refused: choam.inflation.no-bribes
  shipment:
    - until: {turn: 2, phase: shipment}
    - choam bribe: {to: emperor, spice: 1}
      refused: choam.inflation.no-bribes
    - emperor bribe: {to: choam, spice: 1}
      refused: choam.inflation.no-bribes
    - emperor bribe: {to: atreides, spice: 1}
      refused: choam.inflation.no-bribes
  battle:
    - until: {turn: 2, phase: battle}
    - choam bribe: {to: emperor, spice: 1}
      refused: choam.inflation.no-bribes
    - emperor bribe: {to: choam, spice: 1}
      refused: choam.inflation.no-bribes
    - emperor bribe: {to: atreides, spice: 1}
      refused: choam.inflation.no-bribes
  collection:
    - until: {turn: 2, phase: collection}
    - choam bribe: {to: emperor, spice: 1}
      refused: choam.inflation.no-bribes
    - emperor bribe: {to: choam, spice: 1}
      refused: choam.inflation.no-bribes
    - emperor bribe: {to: atreides, spice: 1}
      refused: choam.inflation.no-bribes
