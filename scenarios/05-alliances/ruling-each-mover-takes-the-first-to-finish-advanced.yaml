title: Under each-mover the earlier ally is lost as soon as it finishes (Advanced)
cites:
  - alliance.separation-advanced: revised-2.3 p13
start:
  game: advanced
  factions: {emperor: 11, atreides: 14, harkonnen: 17}
  rulings: {ally-separation: each-mover}
  deal:
    spice: [broken-land, hagga-basin, shai-hulud]
    storm: [2]
steps:
  - until: storm
  - emperor dial: 5
  - harkonnen dial: 0  # 1 + 5 = 6, between the two groups
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: pasty-mesa@5}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: pasty-mesa@7}
  - until: {turn: 2, prompt: nexus}  # the storm is in sector 8
  - emperor ally: atreides
  - atreides ally: emperor
  - until: charity
  - until: {phase: shipment, faction: emperor}
  - emperor done
  - expect:
      public: {board.pasty-mesa: {emperor: 0, atreides: 3}, factions.emperor.tanks: 2}
  - atreides done
  - expect:
      public: {board.pasty-mesa.atreides: 3}
