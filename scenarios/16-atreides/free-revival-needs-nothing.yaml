title: The Atreides revive two forces free each turn, with no spice and nothing on the map
cites:
  - atreides.start: rulebook p17
  - revival.free: rulebook p9
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 5, to: cielago-north@2}
  - atreides move: {forces: 10, from: arrakeen, to: cielago-north@2}
  - until: {turn: 2, phase: revival, faction: atreides}
  - atreides revive: {forces: 2}
  - expect:
      atreides: {spice: 0, tanks: 13}
  - atreides revive: {forces: 1}
    refused: revival.paid
  - until: {turn: 3, phase: revival, faction: atreides}
  - atreides revive: {forces: 2}
  - expect:
      atreides: {spice: 0, tanks: 11}
