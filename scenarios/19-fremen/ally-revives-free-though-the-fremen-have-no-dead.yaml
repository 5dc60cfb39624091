title: The ally revives three free, though the Fremen have nobody in the tanks
cites:
  - fremen.ally.revival: rulebook p16
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11, atreides: 14}
  deal:
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]  # a Nexus on turn 2 of either game
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 6, to: arrakeen}
  - until: {prompt: fight}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat}
  - until: {turn: 2, prompt: nexus}
  - emperor ally: fremen
  - fremen ally: emperor
  - until: {phase: revival, faction: emperor}
  - emperor revive: {forces: 3}
  - expect:
      emperor: {tanks: 3, spice: 4}
