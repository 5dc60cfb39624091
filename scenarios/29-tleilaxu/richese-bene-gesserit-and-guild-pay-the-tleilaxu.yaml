title: Richese, the Bene Gesserit and the Guild pay the Tleilaxu for their revivals too
cites:
  - tleilaxu.revival.payments: ix-tleilaxu p7
  - tleilaxu.income.free-revival: ix-tleilaxu p7
start:
  game: [basic, advanced]
  factions: {tleilaxu: 2, harkonnen: 5, richese: 8, bene-gesserit: 11, guild: 14, atreides: 17}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {forces: 3, to: arrakeen}  # 5 - 3 = 2 spice
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: carthag}  # 5 - 2 = 3 spice
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: tueks-sietch}  # the Guild has 5 + 3 + 2 + 1 = 11 spice
  - until: battle
  - fight: {in: carthag, between: [harkonnen, bene-gesserit]}
  - harkonnen plan: {leader: feyd-rautha}
  - bene-gesserit plan: {leader: alia}
  - fight: {in: arrakeen, between: [richese, atreides]}
  - richese plan: {leader: talis-balt}
  - atreides plan: {leader: thufir-hawat}
  - fight: {in: tueks-sietch, between: [guild, atreides]}
  - guild plan: {leader: guild-rep}
  - atreides plan: {leader: lady-jessica}
  - until: {turn: 2, phase: revival, faction: richese}
  - richese revive: {forces: 3}
  - expect:
      richese: {spice: 0}
      tleilaxu: {spice: 8}  # 5 + 2 + 1
  - until: {phase: revival, faction: bene-gesserit}
  - bene-gesserit revive: {forces: 2}
  - expect:
      bene-gesserit: {spice: 1}
      tleilaxu: {spice: 11}  # 8 + 2 + 1
  - until: {phase: revival, faction: guild}
  - guild revive: {forces: 3}
  - expect:
      guild: {spice: 7}
      tleilaxu: {spice: 16}  # 11 + 4 + 1
