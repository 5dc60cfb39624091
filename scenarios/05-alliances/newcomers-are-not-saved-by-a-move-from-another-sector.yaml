title: Forces that landed with the ally are not saved when others leave from another sector of that territory
notes: Rests on the option lose-newcomers of the open question allied-entry-without-exit.
cites:
  - alliance.ship-through: faq-2020 p2
start:
  game: basic
  factions: {emperor: 11, atreides: 14, harkonnen: 17}
  deal:
    spice: [broken-land, shai-hulud]
steps:
  - until: storm
  - emperor dial: 5
  - harkonnen dial: 0  # 1 + 5 = 6, between the two groups
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: pasty-mesa@5}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: pasty-mesa@7}
  - until: {turn: 2, prompt: nexus}
  - emperor ally: atreides
  - atreides ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: pasty-mesa@6}
  - emperor move: {forces: 2, from: pasty-mesa@5, to: tueks-sietch}  # last turn's two
  - emperor done
  - expect:
      public: {board.pasty-mesa.emperor: 0, board.tueks-sietch.emperor: 2, factions.emperor.tanks: 2}
