title: A ride cannot end in any sector of the ally's territory, but may end with a rival
cites:
  - fremen.worm-ride.limits: faq-2020 p5
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11, guild: 14}
  deal:
    spice: [the-great-flat, shai-hulud, red-chasm, shai-hulud]
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 3, to: the-great-flat}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: pasty-mesa@8}
  - until: {turn: 2, prompt: nexus}
  - fremen ally: emperor
  - emperor ally: fremen
  - fremen done
  - emperor done
  - guild done
  - fremen ride: {forces: 3, from: the-great-flat, to: pasty-mesa@8}
    refused: fremen.worm-ride.limits
  - fremen ride: {forces: 3, from: the-great-flat, to: pasty-mesa@5}
    refused: fremen.worm-ride.limits
  - fremen ride: {forces: 3, from: the-great-flat, to: tueks-sietch}
  - expect:
      public: {board.tueks-sietch: {fremen: 3, guild: 5}}
