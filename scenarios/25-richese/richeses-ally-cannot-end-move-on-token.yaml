title: Richese's ally cannot end a move on the token
cites:
  - alliance.no-ending-together: rulebook p12
start:
  game: basic
  factions: {richese: 8, atreides: 11, emperor: 14}
  deal:
    spice: [red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - richese ally: atreides
  - atreides ally: richese
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 0, to: old-gap@10}
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 1, from: arrakeen, to: old-gap@10}
    refused: alliance.no-ending-together
