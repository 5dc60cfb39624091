title: Kull Wahad leaves the stronghold and the spice where they are, and the power unspent
cites:
  - ixians.special-karama
  - choam.worthless.kull-wahad-card-kept
start:
  game: advanced
  factions: {ixians: 8, choam: 11}
  deal:
    hands: {ixians: [karama], choam: [kull-wahad]}
    spice: [hagga-basin]  # 6
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: polar-sink
  - until: {phase: shipment, faction: ixians}
  - ixians special-karama: {route: [hagga-basin@13]}
  - choam kull-wahad
  - expect:
      ixians: {mobile-stronghold: polar-sink, spice: 10, hand: [karama], board.hagga-basin.spice: 6}
  - until: {turn: 2, phase: shipment, faction: ixians}
  - ixians special-karama: {route: [hagga-basin@13]}
  - expect:
      ixians: {mobile-stronghold: hagga-basin@13, spice: 16, hand: []}
