title: The Basic game has no Kwisatz Haderach, however many forces the Atreides lose
cites:
  - game.mode: rulebook p13
start:
  game: basic
  factions: {atreides: 8, harkonnen: 11, bene-gesserit: 14}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 7, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: dr-wellington-yueh}
  - harkonnen plan: {leader: feyd-rautha}
  - until: {turn: 2, phase: shipment, faction: atreides}
  - atreides move: {forces: 3, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: thufir-hawat, kwisatz-haderach: true}
    refused: game.mode
