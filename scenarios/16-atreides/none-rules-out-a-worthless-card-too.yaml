title: A worthless card in the slot asked about is disclosed, and an answer of none leaves that slot empty
cites:
  - atreides.prescience: rulebook p17
  - atreides.prescience.none-answer: rulebook p17
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11}
  deal:
    hands: {harkonnen: [kulon, shield]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 2, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
branches:
  no weapon:
    - atreides prescience: weapon
    - harkonnen disclose: none
    - harkonnen plan: {leader: feyd-rautha, weapon: kulon}
      refused: atreides.prescience.none-answer
    - harkonnen plan: {leader: feyd-rautha, defense: kulon}
  no defense:
    - atreides prescience: defense
    - harkonnen disclose: none
    - harkonnen plan: {leader: feyd-rautha, defense: kulon}
      refused: atreides.prescience.none-answer
    - harkonnen plan: {leader: feyd-rautha, weapon: kulon}
  a worthless defense:
    - atreides prescience: defense
    - harkonnen disclose: kulon
    - harkonnen plan: {leader: feyd-rautha, defense: shield}
      refused: atreides.prescience
    - harkonnen plan: {leader: feyd-rautha, weapon: kulon}
      refused: atreides.prescience
