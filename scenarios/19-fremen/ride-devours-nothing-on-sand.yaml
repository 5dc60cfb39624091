title: Riders devour no forces on sand, pay nothing, and may move on
cites:
  - fremen.worm-ride: rulebook p16
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11, guild: 14}
  deal:
    spice: [funeral-plain, shai-hulud, red-chasm, shai-hulud]
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 3, to: funeral-plain}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: basin}
  - until: {turn: 2, prompt: nexus}
  - fremen done
  - emperor done
  - guild done
  - expect:
      fremen: {spice: 9}
  - fremen ride: {forces: 3, from: funeral-plain, to: basin}
  - expect:
      fremen: {board.basin: {fremen: 3, emperor: 2}, spice: 9, factions.emperor.tanks: 0}
  - until: {phase: shipment, faction: fremen}
  - fremen move: {forces: 3, from: basin, to: arrakeen}
  - expect:
      public: {board.arrakeen.fremen: 3}
