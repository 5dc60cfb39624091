title: The Atreides special Karama serves a defender, follows Prescience, and shows one plan in one battle
cites:
  - atreides.special-karama: rulebook p14
start:
  game: advanced
  factions: {harkonnen: 8, emperor: 11, atreides: 14}
  deal:
    hands: {atreides: [karama], harkonnen: [cheap-hero, kulon]}
    treachery: [karama]
steps:
  - until: {phase: bidding, faction: atreides}
  - atreides bid: 1
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: arrakeen}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: rim-wall-west}
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 1, from: arrakeen, to: rim-wall-west}
  - until: battle
  - harkonnen fight: {in: arrakeen, against: atreides}
branches:
  as defender:
    - atreides special-karama: {see: harkonnen}
    - harkonnen plan: {leader: cheap-hero, dial: 1, defense: kulon}
    - expect:
        atreides: {battle.plans.harkonnen: {leader: cheap-hero, dial: 1, spice: 0, weapon: none, defense: kulon}}
        harkonnen: {battle.plans.atreides.leader: hidden}
  after Prescience:
    - atreides prescience: leader
    - harkonnen disclose: feyd-rautha
    - atreides special-karama: {see: harkonnen}
    - harkonnen plan: {leader: feyd-rautha, dial: 0.5, weapon: kulon}
    - expect:
        atreides: {battle.plans.harkonnen: {leader: feyd-rautha, dial: 0.5, weapon: kulon}}
  not in the next battle:
    - atreides special-karama: {see: harkonnen}
    - harkonnen plan: {leader: umman-kudu}
    - atreides plan: {leader: thufir-hawat}
    - emperor fight: {in: rim-wall-west, against: atreides}
    - atreides special-karama: {see: emperor}
      refused: karama.special
    - emperor plan: {leader: caid}
    - expect:
        atreides: {hand: [karama], battle.plans.emperor.leader: hidden}
