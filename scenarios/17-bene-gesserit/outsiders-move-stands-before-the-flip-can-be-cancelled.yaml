title: The outsider's departure is complete when the window opens, and its own Karama does not undo it
cites:
  - bene-gesserit.advisors.alone.cancellable: revised-2.3 p15
  - bene-gesserit.advisors.alone.move-stands
start:
  game: advanced
  factions: {atreides: 8, bene-gesserit: 11}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 10, from: arrakeen, to: rim-wall-west}
  - until: {prompt: cancel-advisor-flip}
  - expect:
      public: {board.arrakeen: {atreides: 0, bene-gesserit: {advisors: 1}}, board.rim-wall-west.atreides: 10}
  - atreides karama: {cancel: advisor-flip}
  - expect:
      public: {board.arrakeen: {atreides: 0, bene-gesserit: {advisors: 1}}, board.rim-wall-west.atreides: 10, prompt.factions: [atreides]}
  - atreides move: {forces: 10, from: rim-wall-west, to: arrakeen}
    refused: [movement.one-group, bene-gesserit.advisors.alone.move-stands]
