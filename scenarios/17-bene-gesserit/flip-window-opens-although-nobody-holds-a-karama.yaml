title: The chance to cancel a flip comes whether or not anyone could take it
cites:
  - bene-gesserit.advisors.alone.cancellable: revised-2.3 p15
start:
  game: advanced
  factions: {atreides: 8, bene-gesserit: 11}
  deal:
    hands: {atreides: [shield], bene-gesserit: [karama]}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 10, from: arrakeen, to: rim-wall-west}
  - until: shipment
  - expect:
      public: {prompt: {name: cancel-advisor-flip, factions: [atreides]}}
  - atreides karama: {cancel: advisor-flip}
    refused: [karama.cancel, karama.one-purpose]
  - bene-gesserit karama: {cancel: advisor-flip}
    refused: karama.cancel
  - atreides done
  - expect:
      public: {board.arrakeen.bene-gesserit: 1}
