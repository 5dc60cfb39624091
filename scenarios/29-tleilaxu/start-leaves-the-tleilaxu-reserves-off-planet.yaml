title: Tleilaxu reserves come from off-planet, so the Guild is paid and the Bene Gesserit may send a force
cites:
  - tleilaxu.setup
  - guild.shipment-payments: rulebook p19
  - bene-gesserit.spiritual-advisor: rulebook p18
start:
  game: [basic, advanced]
  factions: {tleilaxu: 8, guild: 11, bene-gesserit: 14}
steps:
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 3, to: sietch-tabr}
  - bene-gesserit accompany: polar-sink
  - expect:
      tleilaxu: {spice: 2, reserves: 17}
      guild: {spice: 8}
      bene-gesserit: {reserves: 18}
