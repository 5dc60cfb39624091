title: Worthless cards do nothing for CHOAM's ally or anyone else
cites:
  - choam.worthless.effect-instead: choam-richese p7
start:
  game: basic
  factions: {atreides: 8, choam: 11, harkonnen: 14}
  deal:
    hands: {atreides: [baliset], harkonnen: [la-la-la, trip-to-gamont]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - choam ally: harkonnen
  - harkonnen ally: choam
  - until: {turn: 2, phase: revival, faction: harkonnen}
  - harkonnen la-la-la: atreides
    refused: choam.worthless.effect-instead
  - until: {phase: shipment, faction: atreides}
  - atreides baliset: {against: harkonnen, in: arrakeen}
    refused: choam.worthless.effect-instead
  - until: mentat
  - harkonnen trip-to-gamont: {faction: atreides, from: arrakeen}
    refused: choam.worthless.effect-instead
