title: Fighters may become advisors as the Fremen ride in
cites:
  - bene-gesserit.advisors.intrusion: rulebook p18
start:
  game: advanced
  factions: {fremen: 8, bene-gesserit: 11}
  deal:
    spice: [the-great-flat, hagga-basin, shai-hulud, red-chasm]
steps:
  - until: forces
  - fremen place: {sietch-tabr: 10}
  - bene-gesserit place: {carthag: 1}
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 3, to: the-great-flat}
  - until: {turn: 2, prompt: nexus}
  - until: {prompt: ride}
  - fremen ride: {forces: 3, from: the-great-flat, to: carthag}
  - bene-gesserit become-advisors
  - expect:
      public: {board.carthag: {fremen: 3, bene-gesserit: {advisors: 1}}}
