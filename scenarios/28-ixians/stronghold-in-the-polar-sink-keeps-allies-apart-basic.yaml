title: Allies cannot share the stronghold, though it points at the Polar Sink (Basic)
cites:
  - mobile-stronghold.territory
  - alliance.no-ending-together: rulebook p12
start:
  game: basic
  factions: {ixians: 8, emperor: 11, atreides: 14}
  deal:
    spice: [any, shai-hulud]
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: polar-sink
  - until: {turn: 2, prompt: nexus}
  - ixians ally: emperor
  - emperor ally: ixians
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: polar-sink}
  - emperor move: {forces: 2, from: polar-sink, to: hidden-mobile-stronghold}
    refused: alliance.no-ending-together
