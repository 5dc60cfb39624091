title: Richese may lend a token after its own shipment, even one by a token that it has since revealed
cites:
  - richese.alliance.no-field: choam-richese p6
  - richese.alliance.no-field-reveal-first: choam-richese p6
start:
  game: [basic, advanced]
  factions: {richese: 8, harkonnen: 11, emperor: 14}
  deal:
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - harkonnen ally: richese
  - richese ally: harkonnen
  - richese permit: {no-field: 5}
branches:
  after shipping forces:
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: sietch-tabr}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {no-field: 5, to: arrakeen}
    - expect:
        harkonnen: {board.arrakeen.harkonnen: 5, reserves: 5}
  after shipping the 0:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 0, to: polar-sink}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {no-field: 5, to: arrakeen}
      refused: richese.alliance.no-field-reveal-first
    - richese reveal-no-field
    - harkonnen ship: {no-field: 5, to: arrakeen}
    - expect:
        harkonnen: {board.arrakeen.harkonnen: 5, reserves: 5}
