title: A Karama stops the Harkonnen taking a leader after one battle
cites:
  - karama.cancel.capture: faq-2020 p7
start:
  game: advanced
  factions: {emperor: 8, harkonnen: 11}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: bashar}
  - harkonnen plan: {leader: feyd-rautha}
  - harkonnen capture
  - emperor karama: {cancel: capture}
  - harkonnen capture:
    refused: [karama.cancel.capture, harkonnen.capture]
  - expect:
      public: {phase: collection}
      harkonnen: {captives: [], spice: 10}
      emperor: {leaders: [hasimir-fenring, captain-aramsham, caid, burseg, bashar]}
