# A dial of 2 is the Fedaykin or the two others. A plan that names no count has dialed the fewest elites, and so leaves
# one token. The winner's losses must match that.
title: Under fixed-in-plan a plan that names no count binds the losses to the fewest elites
cites:
  - battle.advanced.winner-losses: rulebook p13
start:
  game: advanced
  factions: {richese: 8, fremen: 11, emperor: 14}
  rulings: {stone-burner-mixed-forces: fixed-in-plan}
steps:
  - until: forces
  - fremen place: {sietch-tabr: {regular: 2, elite: 1}, false-wall-south@4: 7}
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: stone-burner, method: silent}
  - richese bid: 1
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: sietch-tabr}
  - until: {phase: battle, faction: richese}
  - richese fight: {in: sietch-tabr, against: fremen}
branches:
  a plan that names none binds the losses under a stone burner:
    - richese plan: {leader: talis-balt, dial: 1.5, weapon: stone-burner}
    - fremen plan: {leader: jamis, dial: 2}
    - richese stone-burner: ignore
    - fremen take-losses: {sietch-tabr: {elite: 1}}
      refused: [stone-burner.losses, battle.advanced.winner-losses]
    - fremen take-losses: {sietch-tabr: 2}
    - expect:
        fremen: {tanks: 2}
  a plan that names none binds the losses in any battle:
    - richese plan: {leader: talis-balt}
    - fremen plan: {leader: jamis, dial: 2}
    - fremen take-losses: {sietch-tabr: {elite: 1}}
      refused: [stone-burner.losses, battle.advanced.winner-losses]
    - fremen take-losses: {sietch-tabr: 2}
    - expect:
        fremen: {tanks: 2}
