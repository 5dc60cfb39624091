title: Prescience is asked and answered though neither side holds a card
cites:
  - atreides.prescience: rulebook p17
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11}
  deal:
    hands: {emperor: [karama], atreides: [karama]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor karama: {ship: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: shipment, faction: atreides}
  - atreides karama: {ship: atreides}
  - atreides ship: {forces: 2, to: arrakeen}
  - until: {prompt: fight}
  - emperor fight: {in: arrakeen, against: atreides}
branches:
  the weapon:
    - atreides prescience: weapon
    - expect:
        emperor: {hand: [], prompt: {name: disclose, factions: [emperor]}}
        atreides: {hand: []}
    - emperor disclose: none
  the leader:
    - atreides prescience: leader
    - emperor disclose: caid
    - emperor plan: {leader: bashar}
      refused: atreides.prescience
