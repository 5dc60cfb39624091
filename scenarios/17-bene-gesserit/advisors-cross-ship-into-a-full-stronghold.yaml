title: Advisors carried by their Guild ally may land in a stronghold of two factions, where fighters may not
cites:
  - bene-gesserit.advisors.peaceful: rulebook p18
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, harkonnen: 14, atreides: 17, guild: 2}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud, old-gap]
steps:
  - until: forces
  - bene-gesserit place: {carthag: 1}
  - until: {turn: 2, prompt: nexus}
  - guild ally: bene-gesserit
  - bene-gesserit ally: guild
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, to: arrakeen}
    refused: shipment.stronghold-limit
  - bene-gesserit ship: {forces: 1, from: carthag, to: arrakeen}
  - expect:
      public: {board.arrakeen: {atreides: 10, emperor: 1, bene-gesserit: {advisors: 1}}}
