title: A worm ride cannot end in the stronghold while it is in the storm
cites:
  - fremen.worm-ride: rulebook p16
start:
  game: [basic, advanced]
  factions: {fremen: 8, ixians: 11}
  deal:
    storm: [2]  # as two idle dials do
    spice: [the-great-flat, shai-hulud, red-chasm, shai-hulud]
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: cielago-depression@3
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 3, to: the-great-flat}
  - until: {turn: 2, prompt: nexus}
  - until: {prompt: ride}
  - fremen ride: {forces: 3, from: the-great-flat, to: hidden-mobile-stronghold}
    refused: mobile-stronghold.under-storm
  - fremen ride: {forces: 3, from: the-great-flat, to: cielago-depression@2}
  - expect:
      public: {board.cielago-depression.fremen: 3}
