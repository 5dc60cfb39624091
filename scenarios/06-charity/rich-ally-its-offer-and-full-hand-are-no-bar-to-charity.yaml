title: A rich ally, its offer and a full hand are no bar to charity
cites:
  - charity.claim: rulebook p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11, guild: 14}
  deal:
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]
steps:
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 1
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 1
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 1
  - until: {turn: 2, prompt: nexus}
  - emperor ally: fremen
  - fremen ally: emperor
  - emperor permit: {spice: 5}
  - until: {phase: charity, faction: fremen}
  - fremen claim-charity
  - expect:
      fremen: {spice: 2}
      emperor: {spice: 13}
