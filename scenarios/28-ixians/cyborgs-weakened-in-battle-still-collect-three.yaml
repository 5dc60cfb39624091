title: Cyborgs that a Karama weakened in a battle still collect 3 spice each in that turn
cites:
  - ixians.karama.immune: ix-tleilaxu p12
  - ixians.karama.cyborgs: ix-tleilaxu p12
  - ixians.cyborgs.collection: ix-tleilaxu p9
start:
  game: basic
  factions: {ixians: 8, emperor: 11, guild: 14}
  deal:
    hands: {emperor: [karama], guild: [karama]}
    spice: [the-great-flat]  # 10
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {elite: 2}, to: the-great-flat}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: the-great-flat}
  - until: {prompt: fight}
  - ixians fight: {in: the-great-flat, against: emperor}
  - emperor karama: {cancel: ixian-cyborgs}
  - ixians plan: {leader: ctair-pilru}
  - emperor plan: {leader: bashar}
  - until: mentat
  - guild karama: {cancel: ixian-cyborgs}
    refused: ixians.karama.immune
  - expect: {ixians: {spice: 12, board.the-great-flat.spice: 4}}  # 10 - 4 + 6
