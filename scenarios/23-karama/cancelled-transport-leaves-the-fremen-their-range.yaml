title: Fremen whose paid landing is cancelled may still land free in their own range
cites:
  - karama.cancel.special-shipment: faq-2020 p7
  - karama.cancel.revise-action: revised-2.3 p14
start:
  game: [basic, advanced]
  factions: {fremen: 8, guild: 11, emperor: 14}
  deal:
    hands: {emperor: [karama]}
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - fremen ally: guild
  - guild ally: fremen
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 4, to: habbanya-sietch}
  - emperor karama: {cancel: special-shipment}
  - fremen ship: {forces: 4, to: carthag}
    refused: [karama.cancel.special-shipment, fremen.shipment]
  - fremen ship: {forces: 4, to: the-great-flat}
  - expect:
      fremen: {spice: 3, board.habbanya-sietch.fremen: 0, board.the-great-flat.fremen: 4}
