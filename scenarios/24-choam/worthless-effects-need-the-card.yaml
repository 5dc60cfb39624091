title: CHOAM cannot use the effect of a worthless card that it does not hold
cites:
  - choam.worthless.baliset: choam-richese p7
  - choam.worthless.kulon: choam-richese p7
  - choam.worthless.la-la-la: choam-richese p7
  - choam.worthless.trip-to-gamont: choam-richese p7
  - choam.worthless.jubba-cloak: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11}
  deal:
    hands: {choam: [lasgun]}
steps:
  - until: {phase: revival, faction: choam}
  - choam la-la-la: atreides
    refused: choam.worthless.la-la-la
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: cielago-north@2}
  - choam baliset: {against: atreides, in: cielago-north}
    refused: choam.worthless.baliset
  - choam kulon:
    refused: choam.worthless.kulon
  - until: mentat
  - choam trip-to-gamont: {faction: atreides, from: arrakeen}
    refused: choam.worthless.trip-to-gamont
  - until: {turn: 2, prompt: jubba-cloak}
  - choam jubba-cloak: cielago-north
    refused: choam.worthless.jubba-cloak
