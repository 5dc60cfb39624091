title: The Basic game has no special power for the Atreides, the Emperor or the Harkonnen
cites:
  - karama.special: rulebook p14
start:
  game: basic
  factions: {emperor: 8, atreides: 11, harkonnen: 14}
  deal:
    hands: {emperor: [karama]}
    treachery: [karama]
branches:
  Harkonnen:
    - until: {phase: bidding, faction: harkonnen}
    - harkonnen bid: 1
    - until: {phase: bidding, faction: atreides}
    - harkonnen special-karama: {take: 1, from: atreides}
      refused: [karama.special, game.mode]
  Atreides:
    - until: {phase: bidding, faction: atreides}
    - atreides bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - until: battle
    - emperor fight: {in: arrakeen, against: atreides}
    - atreides special-karama: {see: emperor}
      refused: [karama.special, game.mode]
  Emperor:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: cielago-north@2}
    - until: {turn: 2, phase: revival, faction: emperor}
    - emperor special-karama: {forces: 1}
      refused: [karama.special, game.mode]
