title: Baliset is played during Shipment and Movement, on a territory that CHOAM occupies
cites:
  - choam.worthless.baliset: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11}
  deal:
    hands: {choam: [baliset]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: imperial-basin@10}
  - choam baliset: {against: atreides, in: old-gap}
    refused: choam.worthless.baliset
  - until: collection
  - choam baliset: {against: atreides, in: imperial-basin}
    refused: choam.worthless.baliset
  - expect:
      choam: {hand: [baliset]}
