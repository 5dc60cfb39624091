title: A cancel aimed at a traitor in the caller's own battle is refused under the immunity
cites:
  - karama.immune.advantages: faq-2020 p7
start:
  game: basic
  factions: {emperor: 8, harkonnen: 11}
  deal:
    hands: {emperor: [karama]}
    traitors: {harkonnen: [bashar]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: bashar}
  - harkonnen plan: {leader: umman-kudu}
  - harkonnen call-traitor
  - emperor karama: {cancel: ally-traitor}
    refused: karama.immune.advantages
