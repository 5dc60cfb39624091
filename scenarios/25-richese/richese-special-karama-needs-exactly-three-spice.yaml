title: Richese's special Karama takes its last 3 spice, and is refused with 2
cites:
  - richese.special-karama: choam-richese p4
start:
  game: advanced
  factions: {richese: 8, atreides: 11}
  deal:
    hands: {richese: [karama]}
branches:
  three:
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 2, to: sietch-tabr}
    - until: battle
    - richese special-karama: {buy: distrans}
    - expect:
        richese: {hand: [distrans], spice: 0}
  two:
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 3, to: sietch-tabr}
    - until: battle
    - richese special-karama: {buy: distrans}
      refused: richese.special-karama
