title: In the Basic game a No-Field token left with the ally loses its own forces, and not those already there
notes: Rests on the option lose-newcomers of the open question allied-entry-without-exit.
cites:
  - alliance.ship-through: faq-2020 p2
  - richese.no-field.materialize: revised-2.3 p34
start:
  game: basic
  factions: {richese: 11, atreides: 14, harkonnen: 17}
  deal:
    spice: [broken-land, shai-hulud]
steps:
  - until: storm
  - richese dial: 5
  - harkonnen dial: 0  # 1 + 5 = 6, between the two groups
  - until: {phase: shipment, faction: richese}
  - richese ship: {forces: 1, to: pasty-mesa@5}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: pasty-mesa@7}
  - until: {turn: 2, prompt: nexus}
  - richese ally: atreides
  - atreides ally: richese
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: pasty-mesa@5}
  - richese done
  - expect:
      public: {board.pasty-mesa: {richese: 1, atreides: 2}, factions.richese.tanks: 3}
