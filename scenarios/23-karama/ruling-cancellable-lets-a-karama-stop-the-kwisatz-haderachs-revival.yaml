title: Under cancellable a Karama keeps the Kwisatz Haderach in the tanks for the turn
cites:
  - karama.cancel: faq-2020 p7
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  rulings: {karama-unlisted-advantages: cancellable}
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
  - guild karama: {cancel: special-revival}
  - atreides revive: {leader: kwisatz-haderach}
    refused: karama.cancel
  - expect:
      atreides: {kwisatz-haderach: dead}
  - until: {turn: 4, phase: revival, faction: atreides}
  - atreides revive: {leader: kwisatz-haderach}
  - expect:
      atreides: {kwisatz-haderach: active}
