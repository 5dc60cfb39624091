title: A Karama sends to the bank what Fremen allied to the Guild pay to leave their range
cites:
  - karama.cancel.shipment-payment: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {fremen: 8, guild: 11, emperor: 14}
  deal:
    hands: {emperor: [karama]}
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]  # a Nexus on turn 2 of either game
steps:
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 5, from: tueks-sietch, to: pasty-mesa@5}  # so that neither game pays it any income
  - until: {turn: 2, prompt: nexus}
  - fremen ally: guild
  - guild ally: fremen
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 4, to: arrakeen}
  - emperor karama: {cancel: shipment-payment}
  - expect:
      fremen: {spice: 1, board.arrakeen.fremen: 4}  # 3 - 4 / 2
      guild: {spice: 5}
