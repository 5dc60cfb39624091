title: A claim of one spice is the turn's one claim
cites:
  - charity.once
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11}
  deal:
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]  # a Nexus on turn 2 of either game
steps:
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 9
  - until: {turn: 2, prompt: nexus}
  - emperor ally: fremen
  - fremen ally: emperor
  - until: {phase: charity, faction: emperor}
  - emperor claim-charity
  - emperor give: 1
  - emperor claim-charity:
    refused: charity.once
