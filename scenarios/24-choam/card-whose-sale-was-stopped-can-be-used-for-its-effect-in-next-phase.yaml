title: A card whose sale was stopped can be used for its effect in the next phase
cites:
  - choam.karama.treachery: choam-richese p12
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11}
  deal:
    hands: {choam: [kulon], atreides: [karama]}
steps:
  - until: {phase: revival, prompt: phase-end}
  - choam sell: [kulon]
  - atreides karama: {cancel: choam-treachery}
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: polar-sink}
  - choam kulon
  - choam move: {forces: 1, from: polar-sink, to: carthag}
  - expect:
      public: {board.carthag.choam: 1}
      choam: {spice: 4, hand: []}
