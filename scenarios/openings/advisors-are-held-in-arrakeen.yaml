title: The Atreides leave Arrakeen and hold the advisor there, while the Emperor keeps a second Karama
cites:
  - bene-gesserit.advisors.alone.cancellable: revised-2.3 p15
start:
  game: advanced
  factions: {atreides: 8, emperor: 11, bene-gesserit: 14, guild: 17}
  deal:
    hands: {atreides: [karama], emperor: [karama]}
    spice: [red-chasm, sihaya-ridge]
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 10, from: arrakeen, to: old-gap@10}
  - atreides karama: {cancel: advisor-flip}
  - expect:
      public: {board.arrakeen: {atreides: 0, bene-gesserit: {advisors: 1}}}
