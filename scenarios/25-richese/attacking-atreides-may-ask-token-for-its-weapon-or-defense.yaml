title: Attacking Atreides may ask a token for its weapon or defense, and for the dial only once it is revealed
cites:
  - richese.no-field.prescience: revised-2.3 p25
start:
  game: [basic, advanced]
  factions: {atreides: 8, richese: 11}
  deal:
    hands: {richese: [shield]}
branches:
  the weapon:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 0, to: arrakeen}
    - until: {phase: battle, faction: atreides}
    - atreides fight: {in: arrakeen, against: richese}
    - atreides prescience: dial
      refused: richese.no-field.prescience
    - atreides prescience: weapon
    - richese disclose: none
    - expect:
        atreides: {battle.plans.richese.weapon: none}
  the defense:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: arrakeen}
    - until: {phase: battle, faction: atreides}
    - atreides fight: {in: arrakeen, against: richese}
    - atreides prescience: dial
      refused: richese.no-field.prescience
    - atreides prescience: defense
    - richese disclose: shield
    - expect:
        atreides: {battle.plans.richese.defense: shield}
  real forces beside it:
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: old-gap@10}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: arrakeen}
    - richese move: {forces: 1, from: old-gap, to: arrakeen}
    - until: {phase: battle, faction: atreides}
    - atreides fight: {in: arrakeen, against: richese}
    - atreides prescience: dial
      refused: richese.no-field.prescience
  revealed beforehand:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: arrakeen}
    - richese reveal-no-field
    - until: {phase: battle, faction: atreides}
    - atreides fight: {in: arrakeen, against: richese}
    - atreides prescience: dial
    - richese disclose: 1
    - expect:
        atreides: {battle.plans.richese.dial: 1}
