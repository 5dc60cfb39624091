title: Losses beyond the storm count toward the Kwisatz Haderach when their own battle explodes
cites:
  - atreides.kwisatz-haderach.activation: rulebook p17
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11}
  deal:
    hands: {harkonnen: [lasgun, shield]}
steps:
  # The storm, in sector 6, cuts Pasty Mesa in two.
  - until: storm
  - atreides dial: 5
  - harkonnen dial: 0
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: pasty-mesa@5}
  - atreides move: {forces: 4, from: arrakeen, to: pasty-mesa@8}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: pasty-mesa@7}
  - until: battle
  - atreides fight: {in: pasty-mesa, against: harkonnen}
  - atreides plan: {leader: dr-wellington-yueh}
branches:
  explosion:
    - harkonnen plan: {leader: feyd-rautha, weapon: lasgun, defense: shield}
    - expect:
        atreides: {board.pasty-mesa.atreides: 0, battle-losses: 7, kwisatz-haderach: active}
  defeat:
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        atreides: {board.pasty-mesa.atreides: 3, battle-losses: 4, kwisatz-haderach: inactive}
