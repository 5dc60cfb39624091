title: The opponent can disclose only what it could really play
cites:
  - atreides.prescience: rulebook p17
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {harkonnen: [crysknife, snooper]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: harkonnen}
branches:
  a card it does not hold or cannot put there:
    - atreides prescience: weapon
    - harkonnen disclose: lasgun
      refused: [atreides.prescience, battle.card-slots]
    - harkonnen disclose: snooper
      refused: [atreides.prescience, battle.card-slots]
  more than its forces:
    - atreides prescience: dial
    - harkonnen disclose: 11
      refused: [atreides.prescience, battle.dial, battle.advanced.dial]
    - harkonnen disclose: 10
  no leader while it has one:
    - atreides prescience: leader
    - harkonnen disclose: none
      refused: [atreides.prescience, battle.leader-required]
