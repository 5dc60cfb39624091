title: In the Advanced game an ally ships by any token after Richese's own shipment, and then moves
cites:
  - richese.alliance.no-field: choam-richese p6
  - richese.alliance.no-field-price
start:
  game: advanced
  factions: {richese: 8, harkonnen: 11, emperor: 14}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - richese ally: harkonnen
  - harkonnen ally: richese
  - until: {phase: shipment, faction: richese}
  - richese ship: {forces: 1, to: sietch-tabr}
  - until: {phase: shipment, faction: harkonnen}
branches:
  the 3:
    - richese permit: {no-field: 3}
    - harkonnen ship: {no-field: 3, to: polar-sink}
    - harkonnen move: {forces: 3, from: polar-sink, to: arsunt@11}
    - expect:
        harkonnen: {reserves: 7, spice: 10, board.arsunt.harkonnen: 3}
        richese: {spice: 4, reserves: 19, last-no-field: 3}
  the 0:
    - richese permit: {no-field: 0}
    - harkonnen ship: {no-field: 0, to: arrakeen}
    - expect:
        harkonnen: {reserves: 10, spice: 11, board.arrakeen.harkonnen: 0}
        richese: {no-field: none, last-no-field: 0}
    - harkonnen ship: {forces: 1, to: arrakeen}
      refused: shipment.one
  richese pays for a stronghold:
    - richese permit: {no-field: 5, spice: 1}
    - harkonnen ship: {no-field: 5, to: carthag, ally: 1}
    - expect:
        harkonnen: {spice: 12, board.carthag.harkonnen: 15}
        richese: {spice: 3}
        emperor: {spice: 10}
  each pays half for rock:
    - richese permit: {no-field: 5, spice: 1}
    - harkonnen ship: {no-field: 5, to: pasty-mesa@6, ally: 1}
    - expect:
        harkonnen: {spice: 11}
        richese: {spice: 3}
