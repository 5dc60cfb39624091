title: The Atreides see a whole plan after Prescience, as defenders, and after another faction's special Karama
cites:
  - atreides.special-karama: rulebook p14
  - karama.special: rulebook p14
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, guild: 14}
  deal:
    hands: {atreides: [karama], guild: [karama], emperor: [lasgun]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: arrakeen}
branches:
  after Prescience:
    - until: {prompt: fight}
    - emperor fight: {in: arrakeen, against: atreides}
    - atreides prescience: leader
    - emperor disclose: caid
    - atreides special-karama: {see: emperor}
    - emperor plan: {leader: caid, dial: 2, spice: 1, weapon: lasgun}
    - expect:
        atreides: {battle.plans.emperor: {leader: caid, dial: 2, spice: 1, weapon: lasgun, defense: none}}
        guild: {battle.plans.emperor.weapon: hidden}
  after the Guild's, in the same turn:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: arrakeen}
    - guild special-karama: {stop: atreides}
    - until: {prompt: fight}
    - emperor fight: {in: arrakeen, against: atreides}
    - atreides special-karama: {see: emperor}
    - emperor plan: {leader: caid, weapon: lasgun}
    - expect:
        atreides: {hand: [], battle.plans.emperor.weapon: lasgun}
