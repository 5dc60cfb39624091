title: Fremen allied to the Guild pay its rate beyond their range, under the usual limits (Basic)
cites:
  - guild.ally.fremen-reserves: faq-2020 p5
  - guild.ally.shipping: rulebook p19
start:
  game: basic
  factions: {emperor: 8, fremen: 11, guild: 14, atreides: 17}
  deal:
    spice: [red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - fremen ally: guild
  - guild ally: fremen
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: shipment, faction: fremen}
branches:
  not into a full stronghold:
    - fremen ship: {forces: 2, to: arrakeen}
      refused: [shipment.stronghold-limit, guild.cross-ship]
  not into the storm:
    - fremen ship: {forces: 2, to: cielago-north@3}
      refused: [shipment.not-into-storm, guild.cross-ship, storm.obstruction, fremen.shipment]
  six to a stronghold:
    - fremen ship: {forces: 6, to: habbanya-sietch}
    - expect:
        fremen: {spice: 0, board.habbanya-sietch.fremen: 6}
    - fremen ship: {forces: 1, to: the-great-flat}
      refused: shipment.one
  to rock:
    - fremen ship: {forces: 2, to: pasty-mesa@8}
    - fremen move: {forces: 2, from: pasty-mesa@8, to: sihaya-ridge}
    - expect:
        fremen: {spice: 1, board.sihaya-ridge.fremen: 2}
  from the map:
    - fremen ship: {forces: 4, from: sietch-tabr, to: carthag}
    - expect:
        fremen: {spice: 1, board.carthag.fremen: 4}
  from the map into their own range:
    - fremen ship: {forces: 2, from: sietch-tabr, to: the-great-flat}
    - expect:
        fremen: {spice: 1, board.the-great-flat.fremen: 2}
  not back to reserves:
    - fremen ship: {forces: 2, from: sietch-tabr, to: reserves}
      refused: guild.ally.shipping
