title: A Karama cannot be played against the Fedaykin in a battle that has none
cites:
  - karama.cancel: faq-2020 p7
start:
  game: advanced
  factions: {emperor: 8, fremen: 11}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: forces
  - fremen place: {sietch-tabr: 9, false-wall-west@17: {elite: 1}}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: sietch-tabr}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: sietch-tabr, against: fremen}
  - emperor karama: {cancel: fedaykin}
    refused: karama.cancel
  - emperor karama: {cancel: free-support}
  - expect:
      emperor: {hand: []}
