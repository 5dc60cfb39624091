title: Cancelling the spice foresight leaves the card on the deck and Prescience in force (Basic)
cites:
  - karama.cancel.see-spice-card: faq-2020 p7
start:
  game: basic
  factions: {emperor: 8, atreides: 11}
  deal:
    hands: {emperor: [karama]}
    spice: [red-chasm, old-gap]
steps:
  - until: shipment
  - emperor karama: {cancel: see-spice-card}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: battle
  - emperor fight: {in: arrakeen, against: atreides}
  - atreides prescience: leader
  - emperor disclose: caid
  - expect:
      atreides: {battle.plans.emperor.leader: caid, next-spice: hidden}
  - emperor plan: {leader: caid}
  - atreides plan: {leader: thufir-hawat}
  - until: {turn: 2, phase: charity}
  - expect:
      public: {board.old-gap.spice: 6}
