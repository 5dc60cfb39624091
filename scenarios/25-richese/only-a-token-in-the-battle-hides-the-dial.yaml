title: Prescience is kept from Richese's dial by a token in that battle, beside real forces too, and by no token elsewhere
cites:
  - richese.no-field.prescience: revised-2.3 p25
start:
  game: [basic, advanced]
  factions: {richese: 8, atreides: 11, emperor: 14}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {forces: 1, to: imperial-basin@10}
branches:
  elsewhere:
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: carthag}
    - richese move: {forces: 1, from: imperial-basin, to: arrakeen}
    - until: {phase: battle, faction: richese}
    - richese fight: {in: arrakeen, against: atreides}
    - atreides prescience: dial
    - richese disclose: 0
    - expect:
        atreides: {battle.plans.richese.dial: 0}
  beside real forces:
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {no-field: 0, to: arrakeen}
    - richese move: {forces: 1, from: imperial-basin, to: arrakeen}
    - until: {phase: battle, faction: richese}
    - richese fight: {in: arrakeen, against: atreides}
    - atreides prescience: dial
      refused: richese.no-field.prescience
    - atreides prescience: leader
    - richese disclose: talis-balt
    - expect:
        atreides: {battle.plans.richese.leader: talis-balt}
