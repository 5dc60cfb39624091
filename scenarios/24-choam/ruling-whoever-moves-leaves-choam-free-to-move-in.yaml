title: Under the ruling whoever-moves CHOAM itself may still move into the territory that Baliset closes
cites:
  - choam.worthless.baliset: choam-richese p7
start:
  game: basic
  factions: {choam: 8, atreides: 11, harkonnen: 14}
  rulings: {baliset-scope: whoever-moves}
  deal:
    hands: {choam: [baliset]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: imperial-basin@10}
  - until: {turn: 2, phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: arsunt@11}
  - choam baliset: {against: atreides, in: imperial-basin}
  - choam move: {forces: 1, from: arsunt, to: imperial-basin@10}
  - expect:
      public: {board.imperial-basin.choam: 2}
