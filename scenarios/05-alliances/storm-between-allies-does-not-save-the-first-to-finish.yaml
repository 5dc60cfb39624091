title: In the Advanced game the first ally to finish loses its forces in a shared territory, though the storm lies between the two
cites:
  - alliance.separation-advanced: revised-2.3 p13
start:
  game: advanced
  factions: {emperor: 11, atreides: 14, fremen: 17}  # with the Fremen, the storm deck is used under any ruling
  deal:
    spice: [broken-land, hagga-basin, shai-hulud]
    storm: [1]
steps:
  - until: storm
  - emperor dial: 5
  - fremen dial: 0  # 1 + 5 = 6, and 7 on turn 2
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: pasty-mesa@5}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: pasty-mesa@8}
  - until: {turn: 2, prompt: nexus}
  - emperor ally: atreides
  - atreides ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor done
  - expect:
      public: {storm: 7, board.pasty-mesa: {emperor: 0, atreides: 3}, factions.emperor.tanks: 2}
