title: Under no-nexus a drawn worm still brings its Nexus, and the called worm is ridden when the phase closes
cites:
  - fremen.special-karama: rulebook p14
  - spice-blow.double-nexus: rulebook p13
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  rulings: {fremen-karama-worm: no-nexus}
  deal:
    hands: {fremen: [karama]}
    spice: [red-chasm, hagga-basin, shai-hulud, old-gap, sihaya-ridge]
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 3, to: funeral-plain}
  - until: {turn: 2, phase: spice-blow}
  - fremen special-karama: {worm: funeral-plain}
  - fremen done
  - emperor done
  - until: {prompt: ride}
  - expect:
      public: {discards.spice-b: sihaya-ridge}
  - fremen ride: {forces: 3, from: funeral-plain, to: carthag}
  - expect:
      public: {phase: charity, board.carthag.fremen: 3}
