title: Fremen with no forces on the map still shield their ally from a worm and raise its free revival (Basic)
cites:
  - fremen.ally.worm-protection: rulebook p16
  - fremen.ally.revival: rulebook p16
start:
  game: basic
  factions: {emperor: 8, harkonnen: 11, fremen: 14}
  deal:
    spice: [red-chasm, shai-hulud, old-gap, shai-hulud]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: sietch-tabr}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 10, from: carthag, to: cielago-north@2}
  - until: battle
  - emperor fight: {in: sietch-tabr, against: fremen}
  - emperor plan: {leader: hasimir-fenring}
  - fremen plan: {leader: jamis}
  - until: {turn: 2, prompt: nexus}
  - fremen ally: harkonnen
  - harkonnen ally: fremen
  - until: {phase: revival, faction: harkonnen}
  - harkonnen revive: {forces: 3}
  - expect:
      harkonnen: {spice: 10, tanks: 7}
  - until: {phase: revival, faction: fremen}
  - fremen revive: {forces: 3}
  - expect:
      fremen: {spice: 3, tanks: 7}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 5, to: old-gap@9}
  - harkonnen move: {forces: 2, from: old-gap@9, to: old-gap@11}
  - until: {turn: 3, prompt: nexus}
  - expect:
      public: {board.old-gap: {harkonnen: 5, spice: 0}}
  - until: {phase: revival, faction: harkonnen}
  - harkonnen revive: {forces: 3}
  - expect:
      harkonnen: {spice: 0, tanks: 4}
