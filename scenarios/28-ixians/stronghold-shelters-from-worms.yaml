title: A worm devours the forces outside the stronghold and none inside, however it was called
cites:
  - mobile-stronghold.shelter: ix-tleilaxu p9
start:
  game: [basic, advanced]
  factions: {ixians: 8, emperor: 11}
  deal:
    hands: {emperor: [thumper]}
    spice: [the-great-flat, shai-hulud, red-chasm, shai-hulud]
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: the-great-flat
  - until: {phase: shipment, faction: ixians}
  - ixians move: {forces: 2, from: hidden-mobile-stronghold, to: the-great-flat}
  - until: {turn: 2, phase: spice-blow}
branches:
  Shai-Hulud:
    - until: {prompt: nexus}
    - expect:
        public: &spared {board.hidden-mobile-stronghold.ixians: {regular: 1, elite: 3}, factions.ixians.tanks: 2, mobile-stronghold: the-great-flat@15}
  Thumper:
    - emperor thumper
    - until: {prompt: nexus}
    - expect:
        public: *spared
