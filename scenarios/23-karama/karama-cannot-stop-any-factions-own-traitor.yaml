title: A cancel aimed at a traitor that any faction calls in its own battle is refused under the immunity
cites:
  - karama.immune.advantages: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11}
  deal:
    hands: {emperor: [karama]}
    traitors: {atreides: [bashar]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: duncan-idaho}
  - atreides call-traitor
  - emperor karama: {cancel: ally-traitor}
    refused: karama.immune.advantages
