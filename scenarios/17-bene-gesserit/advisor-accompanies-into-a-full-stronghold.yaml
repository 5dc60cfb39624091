title: An advisor may accompany the shipment that fills a stronghold
cites:
  - bene-gesserit.advisors.accompany: rulebook p18
  - bene-gesserit.advisors.peaceful: rulebook p18
start:
  game: advanced
  factions: {emperor: 8, harkonnen: 11, bene-gesserit: 14}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - bene-gesserit accompany: carthag
  - expect:
      public: {board.carthag: {emperor: 2, harkonnen: 10, bene-gesserit: {advisors: 1}}}
