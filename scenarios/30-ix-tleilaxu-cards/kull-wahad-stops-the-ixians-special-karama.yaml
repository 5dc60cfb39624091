title: Kull Wahad stops the Ixians' special Karama before the stronghold moves, and card and power are left for a later turn
cites:
  - choam.worthless.kull-wahad: choam-richese p7
  - choam.worthless.kull-wahad-card-kept
  - kull-wahad.window
start:
  game: advanced
  factions: {ixians: 8, choam: 11, emperor: 14}
  deal:
    hands: {ixians: [karama], choam: [kull-wahad], emperor: [karama]}
    spice: [hagga-basin]
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians special-karama: {route: [hagga-basin@13]}
branches:
  it waits:
    - until: {prompt: kull-wahad}
    - expect:
        ixians: {prompt.factions: [choam], mobile-stronghold: polar-sink, spice: 10}
  it is stopped:
    - choam kull-wahad
    - expect:
        public: {mobile-stronghold: polar-sink, board.hagga-basin.spice: 6, prompt: {name: shipment, factions: [ixians]}}
        ixians: {hand: [karama], spice: 10}
    - ixians special-karama: {route: [hagga-basin@13]}
      refused: choam.worthless.kull-wahad
    - until: {turn: 2, phase: shipment, faction: ixians}
    - ixians special-karama: {route: [hagga-basin@13]}
    - expect:
        ixians: {mobile-stronghold: hagga-basin@13, hand: []}
  another karama stops kull wahad:
    - choam kull-wahad
    - emperor karama: {cancel: choam-treachery}
    - expect:
        ixians: {mobile-stronghold: hagga-basin@13, hand: [], spice: 16}
        choam: {hand: [kull-wahad]}
