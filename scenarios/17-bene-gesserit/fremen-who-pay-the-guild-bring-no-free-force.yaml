title: Fremen who pay their Guild ally to land beyond their range bring no free force
cites:
  - bene-gesserit.spiritual-advisor.triggers: rulebook p18
start:
  game: [basic, advanced]
  factions: {fremen: 8, guild: 11, bene-gesserit: 14}
  deal:
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]  # a Nexus on turn 2 of either game
steps:
  - until: {turn: 2, prompt: nexus}
  - fremen ally: guild
  - guild ally: fremen
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 2, to: arrakeen}
  - bene-gesserit accompany: polar-sink
    refused: bene-gesserit.spiritual-advisor.triggers
