title: A cancel aimed at the Kwisatz Haderach's revival is refused under the immunity
cites:
  - karama.immune.unlisted
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {atreides: [shield], harkonnen: [kulon, lasgun], guild: [karama]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 7, from: arrakeen, to: carthag}
  - until: battle
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: dr-wellington-yueh}
  - harkonnen plan: {leader: feyd-rautha}
  - until: {turn: 2, phase: shipment, faction: atreides}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: battle
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: duncan-idaho, defense: shield, kwisatz-haderach: true}
  - harkonnen plan: {leader: umman-kudu, weapon: lasgun}
  - until: {turn: 3, phase: revival, faction: atreides}
  - atreides revive: {leader: kwisatz-haderach}
  - guild karama: {cancel: kwisatz-haderach}
    refused: karama.immune.unlisted
