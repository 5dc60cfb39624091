title: The storm kills the forces in the sand outside the stronghold, and none inside, whoever they are
cites:
  - mobile-stronghold.shelter: ix-tleilaxu p9
start:
  game: [basic, advanced]
  factions: {ixians: 8, emperor: 11}
  deal:
    storm: [2]  # as two idle dials do
branches:
  it passes over:
    - until: {prompt: place-stronghold}
    - ixians place-stronghold: cielago-depression@2
    - until: {phase: shipment, faction: ixians}
    - ixians move: {forces: 2, from: hidden-mobile-stronghold, to: cielago-depression@2}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {storm: 3, board.hidden-mobile-stronghold.ixians: {regular: 1, elite: 3}, factions.ixians.tanks: 2}
  it halts there:
    - until: {prompt: place-stronghold}
    - ixians place-stronghold: cielago-depression@3
    - until: {phase: shipment, faction: ixians}
    - ixians move: {forces: 2, from: hidden-mobile-stronghold, to: cielago-depression@3}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {storm: 3, board.hidden-mobile-stronghold.ixians: {regular: 1, elite: 3}, factions.ixians.tanks: 2}
  a rival is inside:
    - until: {prompt: place-stronghold}
    - ixians place-stronghold: cielago-depression@2
    - until: {phase: shipment, faction: ixians}
    - ixians move: {forces: {regular: 3, elite: 3}, from: hidden-mobile-stronghold, to: cielago-north@2}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 3, to: cielago-depression@2}
    - emperor move: {forces: 2, from: cielago-depression@2, to: hidden-mobile-stronghold}
    - until: {turn: 2, phase: spice-blow}
    - expect:
        public: {board.hidden-mobile-stronghold.emperor: 2, factions.emperor.tanks: 1}
