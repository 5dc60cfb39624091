title: Richese cannot buy a cache card with spice that its disclosed dial needs
cites:
  - atreides.prescience: rulebook p17
start:
  game: advanced
  factions: {richese: 8, atreides: 11}
  deal:
    hands: {richese: [karama]}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: richese}
  - richese fight: {in: arrakeen, against: atreides}  # 5 - 2 = 3 spice
  - atreides prescience: dial
branches:
  the dial needs 1 spice:
    - richese disclose: 1.5
    - richese special-karama: {buy: distrans}
      refused: atreides.prescience
  the dial needs none:
    - richese disclose: 1
    - richese special-karama: {buy: distrans}
    - expect:
        richese: {spice: 0, hand: [distrans]}
