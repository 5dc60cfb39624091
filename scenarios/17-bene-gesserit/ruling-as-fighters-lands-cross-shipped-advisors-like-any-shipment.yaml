title: Under as-fighters cross-shipped advisors land as fighters, unless they join advisors
cites:
  - bene-gesserit.advisors.own-shipment: faq-2020 p4
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, harkonnen: 14, atreides: 17, guild: 2}
  rulings: {cross-shipped-advisors: as-fighters}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud, old-gap]
    storm: [2]
steps:
  - until: forces
  - bene-gesserit place: {carthag: 1}
  - until: {turn: 2, prompt: nexus}
  - guild ally: bene-gesserit
  - bene-gesserit ally: guild
  - until: {phase: shipment, faction: emperor}
branches:
  beside a rival:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 1, from: carthag, to: arrakeen}
    - expect:
        public: {board.arrakeen: {atreides: 10, bene-gesserit: 1}}
  not into a full stronghold:
    - emperor ship: {forces: 1, to: arrakeen}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 1, from: carthag, to: arrakeen}
      refused: shipment.stronghold-limit
  joining advisors:
    - emperor ship: {forces: 1, to: arrakeen}
    - bene-gesserit accompany: arrakeen
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 1, from: carthag, to: arrakeen}
    - expect:
        public: {board.arrakeen.bene-gesserit: {advisors: 2}}
