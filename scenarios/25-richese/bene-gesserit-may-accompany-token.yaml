title: The Bene Gesserit may accompany a token, and their advisor stays one beside it
cites:
  - richese.no-field.counts-as-one: revised-2.3 p34
  - bene-gesserit.advisors.accompany: rulebook p18
start:
  game: advanced
  factions: {richese: 8, bene-gesserit: 11, emperor: 14}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 0, to: carthag}
  - bene-gesserit accompany: carthag
  - until: mentat
  - expect:
      public: {board.carthag.bene-gesserit: {advisors: 1}}
      richese: {spice: 6}
      bene-gesserit: {spice: 5}
