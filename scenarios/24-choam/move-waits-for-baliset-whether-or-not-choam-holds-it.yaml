title: A move into CHOAM's territory waits for Baliset even if CHOAM lacks the card, and is then made
cites:
  - choam.worthless.baliset: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11}
  deal:
    hands: {choam: [shield]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: old-gap@10}
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 3, from: arrakeen, to: old-gap@9}
  - until: {prompt: baliset}
  - expect:
      public: {prompt.factions: [choam], board.old-gap.atreides: 0}
  - choam baliset: {against: atreides, in: old-gap}
    refused: choam.worthless.baliset
  - atreides done
  - expect:
      public: {board.old-gap.atreides: 3}
