title: Under before-battle-only advisors left alone by the last turn's battle hold no stronghold at the end
cites:
  - bene-gesserit.advisors.no-control: rulebook p18
start:
  game: advanced
  factions: {emperor: 8, harkonnen: 11, bene-gesserit: 14, atreides: 17}
  turns: 1
  rulings: {advisors-alone-timing: before-battle-only}
steps:
  - until: forces
  - bene-gesserit place: {carthag: 1}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: battle
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: bashar}
  - harkonnen plan: {leader: feyd-rautha, dial: 5}  # all ten, unsupported
  - until: game-over
  - expect:
      public: {winners: [atreides], victory: default}
