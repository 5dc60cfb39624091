title: Cancelled Prescience gets no answer and no second try, but works in the next battle
cites:
  - karama.cancel.prescience: faq-2020 p7
  - karama.cancel: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: carthag}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides prescience: leader
  - emperor karama: {cancel: prescience}
  - atreides prescience: dial
    refused: [karama.cancel.prescience, atreides.prescience]
  - harkonnen plan: {leader: feyd-rautha}
  - expect:
      atreides: {battle.plans.harkonnen.leader: hidden}
  - atreides plan: {leader: duncan-idaho}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: arrakeen, against: emperor}
  - atreides prescience: leader
  - emperor disclose: bashar
  - expect:
      atreides: {battle.plans.emperor.leader: bashar}
