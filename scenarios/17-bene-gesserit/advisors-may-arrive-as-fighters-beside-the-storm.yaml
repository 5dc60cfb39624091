title: Advisors may arrive as fighters in a clear sector of a territory that the storm partly covers
cites:
  - bene-gesserit.advisors.move-to-occupied: rulebook p18
start:
  game: advanced
  factions: {bene-gesserit: 8, guild: 11, emperor: 14}
  deal:
    storm: [2]
steps:
  - until: forces
  - bene-gesserit place: {tueks-sietch: 1}
  - until: storm
  - bene-gesserit dial: 5  # 1 + 5 = 6, and 8 on turn 2
  - emperor dial: 0
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: pasty-mesa@5}
  - until: {turn: 2, phase: shipment, faction: bene-gesserit}
  - bene-gesserit move: {forces: 1, from: tueks-sietch, to: pasty-mesa@5, as: fighters}
  - expect:
      public: {storm: 8, board.pasty-mesa.bene-gesserit: 1}
