title: Under dial-hidden the Atreides see Richese's dial where its token lies elsewhere, and the dial of the token's opponent
cites:
  - atreides.special-karama: rulebook p14
start:
  game: advanced
  factions: {richese: 8, atreides: 11, harkonnen: 14}
  rulings: {no-field-atreides-karama: dial-hidden}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: {phase: shipment, faction: richese}
branches:
  the token's opponent:
    - richese ship: {no-field: 3, to: carthag}
    - until: {phase: battle, faction: richese}
    - richese fight: {in: carthag, against: harkonnen}
    - atreides special-karama: {see: harkonnen}
    - harkonnen plan: {leader: feyd-rautha, dial: 2}
    - expect:
        atreides: {battle.plans.harkonnen.dial: 2}
  the token in another's battle:
    - richese ship: {no-field: 3, to: carthag}
    - until: {phase: battle, faction: richese}
    - richese fight: {in: carthag, against: harkonnen}
    - atreides special-karama: {see: richese}
    - richese plan: {leader: lady-helena, dial: 1}
    - expect:
        atreides: {battle.plans.richese: {leader: lady-helena, dial: hidden}}
        richese: {battle.plans.richese.dial: 1}
  the token lies elsewhere:
    - richese ship: {no-field: 3, to: habbanya-sietch}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {forces: 2, to: arrakeen}
    - until: {phase: battle, faction: richese}
    - richese fight: {in: arrakeen, against: atreides}
    - atreides special-karama: {see: richese}
    - richese plan: {leader: lady-helena, dial: 1}
    - expect:
        atreides: {battle.plans.richese.dial: 1}
