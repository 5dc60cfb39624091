title: An ally is one of the two factions that close a stronghold (Advanced)
cites:
  - shipment.stronghold-limit: rulebook p9
  - movement.stronghold-limit: faq-2020 p2
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, harkonnen: 14}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud, old-gap]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: harkonnen
  - harkonnen ally: atreides
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: carthag}
    refused: shipment.stronghold-limit
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
    refused: movement.stronghold-limit
  - atreides ship: {forces: 1, to: imperial-basin@11}
  - expect:
      public: {board.carthag.atreides: 0}
