title: Baliset keeps out the faction that CHOAM names, and no other
cites:
  - choam.worthless.baliset: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, harkonnen: 14}
  deal:
    hands: {choam: [baliset]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 2, to: imperial-basin@10}
  - choam baliset: {against: atreides, in: imperial-basin}
  - choam done
  - atreides move: {forces: 1, from: arrakeen, to: imperial-basin@10}
    refused: choam.worthless.baliset
  - atreides done
  - harkonnen move: {forces: 1, from: carthag, to: imperial-basin@11}
  - expect:
      public: {board.imperial-basin.harkonnen: 1}
