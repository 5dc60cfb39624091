title: A faction that is poor again cannot claim twice in a turn, but may on the next
cites:
  - charity.once
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11}
  deal:
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud, red-chasm, old-gap, shai-hulud]  # a Nexus on turns 2 and 3 of either game
steps:
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 10
  - until: {turn: 2, prompt: nexus}
  - emperor ally: fremen
  - fremen ally: emperor
  - until: {phase: charity, faction: emperor}
  - emperor claim-charity
  - emperor give: 2
  - emperor claim-charity:
    refused: charity.once
  - expect:
      emperor: {spice: 0}
  - until: {turn: 3, prompt: nexus}
  - until: {phase: charity, faction: emperor}
  - emperor claim-charity
  - expect:
      emperor: {spice: 2}
