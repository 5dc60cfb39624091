title: Under later-mover, a No-Field token shipped to the ally is lost unless the token itself leaves the ally's territories
cites:
  - alliance.ship-through: faq-2020 p2
start:
  game: advanced
  factions: {richese: 8, atreides: 11, guild: 14}
  rulings: {ally-separation: later-mover}
  deal:
    spice: [broken-land, red-chasm, shai-hulud]
    storm: [1]
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {forces: 1, to: polar-sink}
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 2, from: arrakeen, to: imperial-basin@10}
  - until: {turn: 2, prompt: nexus}
  - atreides ally: richese
  - richese ally: atreides
  - until: {turn: 2, phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: arrakeen}
branches:
  the token leaves:
    - richese move: {no-field: true, from: arrakeen, to: old-gap@10}
    - richese done
    - expect:
        richese: {tanks: 0}
  another group moves instead:
    - richese move: {forces: 1, from: polar-sink, to: arsunt@11}
    - richese done
    - expect:
        richese: {tanks: 3}
  the token goes to another territory of the ally:
    - richese move: {no-field: true, from: arrakeen, to: imperial-basin@10}
    - richese done
    - expect:
        richese: {tanks: 3}
