title: A hold ends when the Bene Gesserit's own ally enters, so its leaving is a new change
cites:
  - bene-gesserit.advisors.held.ends
start:
  game: advanced
  factions: {atreides: 8, bene-gesserit: 11, guild: 14}
  deal:
    hands: {guild: [karama]}
    spice: [broken-land, hagga-basin, shai-hulud]
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 10, from: arrakeen, to: rim-wall-west}
  - guild karama: {cancel: advisor-flip}
  - until: {turn: 2, prompt: nexus}
  - bene-gesserit ally: atreides
  - atreides ally: bene-gesserit
  - until: {phase: shipment, faction: atreides}
  - expect:
      public: {board.arrakeen.bene-gesserit: {advisors: 1}}
  - atreides ship: {forces: 1, to: arrakeen}
  - atreides move: {forces: 1, from: arrakeen, to: old-gap@10}
  - expect:
      public: {board.arrakeen.bene-gesserit: 1}
