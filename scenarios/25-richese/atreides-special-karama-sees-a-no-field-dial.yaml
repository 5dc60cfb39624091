title: The Atreides special Karama shows the dial behind a token, but not the token
cites:
  - atreides.special-karama: rulebook p14
start:
  game: advanced
  factions: {richese: 8, atreides: 11}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: arrakeen}
  - until: {phase: battle, faction: richese}
  - richese fight: {in: arrakeen, against: atreides}
  - atreides special-karama: {see: richese}
  - richese plan: {leader: lady-helena, dial: 1}
  - expect:
      atreides: {battle.plans.richese: {leader: lady-helena, dial: 1}, factions.richese.no-field.value: hidden}
