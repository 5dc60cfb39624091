title: A cancel aimed at the Guild's stopping of a shipment is refused under the immunity
cites:
  - karama.immune.victory: revised-2.3 p14
start:
  game: advanced
  factions: {emperor: 8, guild: 11, fremen: 14}
  deal:
    hands: {guild: [karama], fremen: [karama]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - guild special-karama: {stop: emperor}
  - fremen karama: {cancel: special-shipment}
    refused: karama.immune.victory
  - fremen karama: {cancel: half-price}
    refused: karama.immune.victory
