title: Prescience reaches an opponent that has no leader
cites:
  - atreides.prescience: rulebook p17
from: ../openings/emperor-has-five-dead-leaders.yaml
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: battle
  - emperor fight: {in: arrakeen, against: atreides}
  - atreides prescience: dial
  - emperor disclose: 1
  - emperor plan: {dial: 0}
    refused: [atreides.prescience, battle.unfixed-elements]
  - expect:
      atreides: {battle.plans.emperor.dial: 1}
