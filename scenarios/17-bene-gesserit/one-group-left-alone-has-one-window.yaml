title: One group left alone by a move has one window, and neither an order of groups nor the timing of battles comes into it
cites:
  - bene-gesserit.advisors.alone: faq-2020 p4
  - bene-gesserit.advisors.alone.cancellable: revised-2.3 p15
start:
  game: advanced
  factions: {atreides: 8, bene-gesserit: 11}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 10, from: arrakeen, to: old-gap@10}
    without: [bene-gesserit.advisors.alone.several-groups]
  - skip: cancel-advisor-flip
    applies: [bene-gesserit.advisors.alone]
    without: [advisors-alone-timing]
  - until: shipment
  - expect:
      public: {prompt: {name: shipment, factions: [atreides]}, board.arrakeen.bene-gesserit: 1}
