title: Advisors do not fill a stronghold against worm riders
cites:
  - fremen.worm-ride: rulebook p16
  - bene-gesserit.advisors.peaceful: rulebook p18
start:
  game: advanced
  factions: {fremen: 8, bene-gesserit: 11, atreides: 14}
  deal:
    spice: [the-great-flat, red-chasm, shai-hulud]
steps:
  - until: forces
  - fremen place: {sietch-tabr: 10}
  - bene-gesserit place: {arrakeen: 1}
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 3, to: the-great-flat}
  - until: {turn: 2, prompt: nexus}
  - fremen done
  - bene-gesserit done
  - atreides done
  - fremen ride: {forces: 3, from: the-great-flat, to: arrakeen}
  - expect:
      public: {board.arrakeen: {fremen: 3, atreides: 10, bene-gesserit: {advisors: 1}}}
