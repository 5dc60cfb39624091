title: The Nexus and the ride of a called worm wait for the close of the phase, even if pile A has a Nexus of its own
cites:
  - fremen.special-karama: rulebook p14
  - spice-blow.double-nexus: rulebook p13
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  deal:
    hands: {fremen: [karama]}
    spice: [red-chasm, hagga-basin, shai-hulud, old-gap, sihaya-ridge]
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 3, to: funeral-plain}
  - until: {turn: 2, phase: spice-blow}
  - fremen special-karama: {worm: funeral-plain}
  - until: {prompt: nexus}
  - expect:
      public: {discards: {spice-a: old-gap, spice-b: hagga-basin}}
  - fremen done
  - emperor done
  - expect:
      public: {prompt.name: nexus, discards.spice-b: sihaya-ridge}
  - fremen done
  - emperor done
  - fremen ride: {forces: 3, from: funeral-plain, to: carthag}
  - expect:
      public: {board.carthag.fremen: 3}
