title: An answer of no weapon or no defense uses up the question and keeps that slot empty
cites:
  - atreides.prescience.none-answer: rulebook p17
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {harkonnen: [kulon, snooper]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: harkonnen}
branches:
  no defense:
    - atreides prescience: defense
    - harkonnen disclose: none
    - atreides prescience: weapon
      refused: [atreides.prescience.none-answer, atreides.prescience]
    - harkonnen plan: {leader: feyd-rautha, defense: snooper}
      refused: [atreides.prescience.none-answer, atreides.prescience, battle.unfixed-elements]
    - harkonnen plan: {leader: feyd-rautha, weapon: kulon}
    - expect:
        atreides: {battle.plans.harkonnen: {defense: none, weapon: hidden}}
  no weapon, not even a worthless one:
    - atreides prescience: weapon
    - harkonnen disclose: none
    - harkonnen plan: {leader: feyd-rautha, weapon: kulon}
      refused: [atreides.prescience.none-answer, atreides.prescience, battle.unfixed-elements]
    - harkonnen plan: {leader: feyd-rautha, defense: kulon}
    - expect:
        atreides: {battle.plans.harkonnen: {weapon: none, defense: hidden}}
