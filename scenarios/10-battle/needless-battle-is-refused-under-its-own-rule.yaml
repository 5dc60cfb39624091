title: A battle that the rules forbid is refused under that rule, even when there is no other battle to choose
cites:
  - battle.polar-sink: rulebook p10
  - bene-gesserit.advisors.peaceful: rulebook p18
start:
  game: advanced
  factions: {atreides: 8, bene-gesserit: 11, harkonnen: 14}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: polar-sink}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: polar-sink}
  - until: battle
branches:
  in the Polar Sink:
    - atreides fight: {in: polar-sink, against: harkonnen}
      refused: battle.polar-sink
  against advisors:
    - atreides fight: {in: arrakeen, against: bene-gesserit}
      refused: bene-gesserit.advisors.peaceful
