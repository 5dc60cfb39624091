title: Under as-fighters an advisor that accompanied a shipment this turn can be cross-shipped only to an empty territory
cites:
  - bene-gesserit.advisors.fresh: rulebook p18
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, atreides: 17, guild: 2}
  rulings: {cross-shipped-advisors: as-fighters}
  deal:
    hands: {atreides: [karama]}
    spice: [red-chasm, sihaya-ridge, shai-hulud, old-gap]
    storm: [2]
steps:
  - until: {turn: 2, prompt: nexus}
  - guild ally: bene-gesserit
  - bene-gesserit ally: guild
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - bene-gesserit accompany: carthag
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, from: carthag, to: arrakeen}
    refused: bene-gesserit.advisors.fresh
  - bene-gesserit ship: {forces: 1, from: carthag, to: sietch-tabr}
  - atreides karama: {cancel: advisor-flip}
    refused: karama.cancel
  - expect:
      public: {board.sietch-tabr.bene-gesserit: 1}
