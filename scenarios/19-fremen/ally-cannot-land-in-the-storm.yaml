title: Landing in the storm is not for the Fremen's ally
cites:
  - fremen.ship-into-storm: faq-2020 p5
  - shipment.not-into-storm: rulebook p9
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  deal:
    storm: [1]
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: storm
  - fremen dial: 13
  - emperor dial: 0
  - until: {turn: 2, prompt: nexus}
  - fremen ally: emperor
  - emperor ally: fremen
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 2, to: the-great-flat}
  - expect:
      fremen: {board.the-great-flat.fremen: 1}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: funeral-plain}
    refused: [shipment.not-into-storm, storm.obstruction]
