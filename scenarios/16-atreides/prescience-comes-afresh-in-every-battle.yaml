title: Prescience comes afresh in the same territory, against the same enemy and on the next turn
cites:
  - atreides.prescience: rulebook p17
  - atreides.prescience.none-answer: rulebook p17
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {harkonnen: [crysknife, snooper]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: rim-wall-west}
  - atreides move: {forces: 2, from: arrakeen, to: carthag}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: rim-wall-west}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: rim-wall-west}
  - until: battle
  - atreides fight: {in: rim-wall-west, against: harkonnen}
  - atreides prescience: weapon
  - harkonnen disclose: none
  - atreides plan: {leader: thufir-hawat}
  - harkonnen plan: {leader: umman-kudu}
branches:
  in the same territory:
    - atreides fight: {in: rim-wall-west, against: emperor}
    - atreides prescience: leader
    - emperor disclose: caid
    - expect:
        atreides: {battle.plans.emperor.leader: caid}
  the same enemy is bound no longer:
    - atreides fight: {in: carthag, against: harkonnen}
    - atreides prescience: leader
    - harkonnen disclose: feyd-rautha
    - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
    - expect:
        atreides: {battle.plans.harkonnen: {leader: feyd-rautha, weapon: hidden}}
  on the next turn:
    - atreides fight: {in: rim-wall-west, against: emperor}
    - atreides plan: {leader: thufir-hawat}
    - emperor plan: {leader: caid}
    - atreides fight: {in: carthag, against: harkonnen}
    - atreides plan: {leader: dr-wellington-yueh}
    - harkonnen plan: {leader: feyd-rautha}
    - until: {turn: 2, phase: shipment, faction: atreides}
    - atreides move: {forces: 1, from: arrakeen, to: carthag}
    - until: battle
    - atreides fight: {in: carthag, against: harkonnen}
    - atreides prescience: weapon
    - harkonnen disclose: crysknife
    - expect:
        atreides: {battle.plans.harkonnen.weapon: crysknife}
