title: Under dial-hidden the Atreides special Karama shows all of Richese's plan but the dial, where it has a token in the battle
cites:
  - atreides.special-karama: rulebook p14
  - richese.no-field.prescience: revised-2.3 p25
start:
  game: advanced
  factions: {richese: 8, atreides: 11}
  rulings: {no-field-atreides-karama: dial-hidden}
  deal:
    hands: {richese: [lasgun], atreides: [karama]}
steps:
  - until: bidding
  - richese cache-auction: first
  - until: {phase: shipment, faction: richese}
branches:
  a token:
    - richese ship: {no-field: 3, to: arrakeen}
    - until: {phase: battle, faction: richese}
    - richese fight: {in: arrakeen, against: atreides}
    - atreides special-karama: {see: richese}
    - richese plan: {leader: lady-helena, dial: 1, spice: 1, weapon: lasgun}
    - expect:
        atreides: {battle.plans.richese: {leader: lady-helena, dial: hidden, spice: 1, weapon: lasgun, defense: none}}
    - atreides plan: {leader: duncan-idaho}
    - expect:
        atreides: {battle.plans.richese.dial: 1}
  real forces alone:
    - richese ship: {forces: 3, to: arrakeen}
    - until: {phase: battle, faction: richese}
    - richese fight: {in: arrakeen, against: atreides}
    - atreides special-karama: {see: richese}
    - richese plan: {leader: lady-helena, dial: 1}
    - expect:
        atreides: {battle.plans.richese: {leader: lady-helena, dial: 1}}
