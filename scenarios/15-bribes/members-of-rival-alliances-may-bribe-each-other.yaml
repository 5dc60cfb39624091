title: Members of rival alliances may bribe each other, and the bribe is its receiver's alone
cites:
  - bribes.who: rulebook p12
  - bribes.escrow: faq-2020 p9
  - mentat.collect-bribes: faq-2020 p9
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11, bene-gesserit: 14, guild: 17}
  deal:
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: fremen
  - fremen ally: emperor
  - bene-gesserit ally: guild
  - guild ally: bene-gesserit
  - until: revival
  - emperor bribe: {to: fremen, spice: 1}
    refused: bribes.who
  - guild bribe: {to: bene-gesserit, spice: 1}
    refused: bribes.who
  - emperor bribe: {to: bene-gesserit, spice: 3}
  - bene-gesserit bribe: {to: fremen, spice: 2}
  - until: {turn: 3, phase: storm}
  - expect:
      emperor: {spice: 7}
      fremen: {spice: 5}
      bene-gesserit: {spice: 6}
