title: Under later-mover-at-once the later ally is lost on the very turn of the alliance (Basic)
cites:
  - alliance.separation-basic: rulebook p12
start:
  game: basic
  factions: {emperor: 11, atreides: 14, harkonnen: 17}
  rulings: {ally-separation: later-mover-at-once}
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
  - until: {turn: 2, prompt: nexus}  # the storm is in sector 8
  - emperor ally: atreides
  - atreides ally: emperor
  - until: charity
  - until: {phase: shipment, faction: emperor}
  - emperor done
  - expect:
      public: {board.pasty-mesa: {emperor: 2, atreides: 3}}
branches:
  the later stays:
    - atreides done
    - expect:
        public: {board.pasty-mesa: {emperor: 2, atreides: 0}, factions.atreides.tanks: 3}
  the later leaves:
    - atreides move: {forces: 3, from: pasty-mesa@7, to: red-chasm}
    - atreides done
    - expect:
        public: {board.pasty-mesa.emperor: 2, board.red-chasm.atreides: 3, factions.atreides.tanks: 0}
