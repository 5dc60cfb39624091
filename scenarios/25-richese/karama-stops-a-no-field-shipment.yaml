title: A cancelled token is not placed, paid for or counted as used, and Richese may ship forces instead
cites:
  - richese.karama.no-field: choam-richese p12
start:
  game: [basic, advanced]
  factions: {richese: 8, atreides: 11}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: habbanya-sietch}
  - atreides karama: {cancel: richese-no-field}
  - expect:
      richese: {spice: 5, no-field: none, last-no-field: none}
      atreides: {hand: []}
branches:
  forces instead:
    - richese ship: {forces: 2, to: habbanya-sietch}
    - expect:
        richese: {spice: 3, board.habbanya-sietch.richese: 2}
  the same token next turn:
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: habbanya-sietch}
    - expect:
        richese: {spice: 4, no-field.value: 3}
