title: The Emperor pays for three more Fremen beyond their three free ones
cites:
  - emperor.ally.revival: rulebook p19
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11, guild: 14}
  deal:
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: sietch-tabr}
  - until: battle
  - emperor fight: {in: sietch-tabr, against: fremen}
  - emperor plan: {leader: hasimir-fenring}
  - fremen plan: {leader: jamis}
  - until: {turn: 2, prompt: nexus}
  - emperor ally: fremen
  - fremen ally: emperor
  - until: {phase: revival, faction: fremen}
  - fremen revive: {forces: 3}
  - emperor revive-ally: 3
  - expect:
      fremen: {tanks: 4, spice: 3}
      emperor: {spice: 3}
  - emperor revive-ally: 1
    refused: emperor.ally.revival
