title: Fighters whose yielding is cancelled may still send the free force, and yield to the next intruder
cites:
  - karama.cancel.advisor-flip: faq-2020 p7
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, bene-gesserit: 14}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: forces
  - bene-gesserit place: {pasty-mesa@5: 1}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: pasty-mesa@8}
  - bene-gesserit become-advisors
  - emperor karama: {cancel: advisor-flip}
  - bene-gesserit accompany: polar-sink
  - expect:
      public: {board.pasty-mesa.bene-gesserit: 1, board.polar-sink.bene-gesserit: 1}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: pasty-mesa@7}
  - bene-gesserit become-advisors
  - expect:
      public: {board.pasty-mesa.bene-gesserit: {advisors: 1}}
