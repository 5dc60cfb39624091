title: Cancelled help leaves the Fremen their own free revival and the ally its own two, for one turn (Basic)
cites:
  - karama.cancel.fremen-ally-help
start:
  game: basic
  factions: {harkonnen: 8, fremen: 11, emperor: 14}
  deal:
    hands: {emperor: [karama]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 10, from: carthag, to: cielago-north@2}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: sietch-tabr}
  - until: battle
  - fremen fight: {in: sietch-tabr, against: emperor}
  - fremen plan: {leader: jamis}
  - emperor plan: {leader: hasimir-fenring}
  - until: {turn: 2, prompt: nexus}
  - harkonnen ally: fremen
  - fremen ally: harkonnen
  - until: {phase: revival, faction: harkonnen}
  - harkonnen revive: {forces: 3}
  - emperor karama: {cancel: fremen-ally-help}
  - harkonnen revive: {forces: 3}
  - expect:
      harkonnen: {spice: 8, tanks: 7}
  - until: {phase: revival, faction: fremen}
  - fremen revive: {forces: 3}
  - expect:
      fremen: {spice: 3, tanks: 7}
  - until: {turn: 3, phase: revival, faction: harkonnen}
  - harkonnen revive: {forces: 3}
  - expect:
      harkonnen: {spice: 8, tanks: 4}
