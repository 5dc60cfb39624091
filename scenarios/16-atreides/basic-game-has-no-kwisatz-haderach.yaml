title: Seven losses bring no Kwisatz Haderach in the Basic game
cites:
  - game.mode: rulebook p13
start:
  game: basic
  factions: {atreides: 8, harkonnen: 11, guild: 14}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: tueks-sietch}
  - atreides move: {forces: 7, from: arrakeen, to: carthag}
  - until: battle
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: dr-wellington-yueh}
  - harkonnen plan: {leader: feyd-rautha}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: thufir-hawat, kwisatz-haderach: true}
    refused: [game.mode, atreides.kwisatz-haderach.activation]
