title: Support spice is hidden until both plans are committed
cites:
  - battle.advanced.spice-in-plan: rulebook p13
start:
  game: advanced
  factions: {bene-gesserit: 8, atreides: 11, harkonnen: 14}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: duncan-idaho, dial: 1, spice: 1}
  - expect:
      harkonnen: {battle.plans.atreides.spice: hidden}
