title: Advisors carried across the map by their Guild ally stay advisors beside another faction
cites:
  - bene-gesserit.advisors.cross-shipped
start:
  game: advanced
  factions: {bene-gesserit: 8, harkonnen: 11, atreides: 14, emperor: 17, guild: 2}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud, old-gap]
    storm: [2]
steps:
  - until: forces
  - bene-gesserit place: {carthag: 1}
  - until: {turn: 2, prompt: nexus}
  - guild ally: bene-gesserit
  - bene-gesserit ally: guild
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, from: carthag, to: arrakeen}
  - expect:
      public: {board.arrakeen: {atreides: 10, bene-gesserit: {advisors: 1}}}
