title: A ride may end in a clear sector of a territory that the storm partly covers, but not in the covered one
cites:
  - fremen.worm-ride: rulebook p16
  - fremen.worm-ride.limits: faq-2020 p5
start:
  game: basic
  factions: {fremen: 8, guild: 11, emperor: 14}
  deal:
    spice: [the-great-flat, shai-hulud]
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 6, to: the-great-flat}
  - until: {turn: 2, prompt: nexus}
  - until: {prompt: ride}
  - fremen ride: {forces: 6, from: the-great-flat, to: cielago-north@3}
    refused: fremen.worm-ride.limits
  - fremen ride: {forces: 6, from: the-great-flat, to: cielago-north@2}
  - expect:
      public: {storm: 3, board.cielago-north@2.fremen: 6}
