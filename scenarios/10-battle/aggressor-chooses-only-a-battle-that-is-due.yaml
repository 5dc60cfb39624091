title: An aggressor with a battle to fight cannot choose one against advisors, across or under the storm, or where no enemy stands
cites:
  - battle.required: rulebook p10
  - battle.storm-separated: rulebook p10
  - battle.in-storm: rulebook p7
  - bene-gesserit.advisors.peaceful: rulebook p18
start:
  game: advanced
  factions: {atreides: 8, bene-gesserit: 11, fremen: 14, guild: 17}  # with the Fremen, the storm deck is used under any ruling
  deal:
    storm: [1]
steps:
  - until: {phase: forces, faction: bene-gesserit}
  - bene-gesserit place: {arrakeen: 1}
  - atreides dial: 5
  - guild dial: 0  # sector 6, and 7 on turn 2
  - until: {phase: shipment, faction: atreides}
branches:
  against advisors, an absent faction or itself:
    - atreides ship: {forces: 1, to: tueks-sietch}
    - until: {phase: battle, faction: atreides}
    - atreides fight: {in: arrakeen, against: bene-gesserit}
      refused: bene-gesserit.advisors.peaceful
    - atreides fight: {in: arrakeen, against: guild}
      refused: battle.required
    - atreides fight: {in: tueks-sietch, against: atreides}
      refused: battle.required
  across the storm:
    - atreides ship: {forces: 1, to: pasty-mesa@8}
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 1, to: pasty-mesa@5}
    - until: {turn: 2, phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: tueks-sietch}
    - until: {phase: battle, faction: atreides}
    - atreides fight: {in: pasty-mesa, against: guild}
      refused: battle.storm-separated
  under the storm:
    - atreides ship: {forces: 1, to: pasty-mesa@7}
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 1, to: pasty-mesa@5}
    - until: {turn: 2, phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: tueks-sietch}
    - until: {phase: battle, faction: atreides}
    - atreides fight: {in: pasty-mesa, against: guild}
      refused: battle.in-storm
