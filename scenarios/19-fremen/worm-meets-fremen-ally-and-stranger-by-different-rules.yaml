title: A worm spares the Fremen by their advantage and their ally by the alliance, and their choice has no say over a stranger
cites:
  - fremen.worm-immunity: rulebook p16
  - fremen.ally.worm-protection: rulebook p16
  - alliance.abilities: rulebook p12
  - game.precedence
start:
  game: basic
  factions: {fremen: 8, emperor: 11, atreides: 14}
  deal:
    spice: [red-chasm, shai-hulud, the-great-flat, shai-hulud, old-gap]
steps:
  - until: {turn: 2, prompt: nexus}
  - fremen ally: emperor
  - emperor ally: fremen
branches:
  the Fremen:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 2, to: the-great-flat}
    - until: {turn: 3, phase: spice-blow}
    - until: {prompt: nexus}
      applies: [fremen.worm-immunity, game.precedence]
      without: [alliance.abilities]
    - expect:
        public: {board.the-great-flat.fremen: 2}
  their ally:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: the-great-flat}
    - until: {turn: 3, phase: spice-blow}
    - until: {prompt: nexus}
      applies: [fremen.ally.worm-protection, alliance.abilities]
      without: [fremen.worm-immunity]
    - expect:
        public: {board.the-great-flat.emperor: 2}
  a stranger:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 2, to: the-great-flat}
    - fremen permit: {worm-protection: false}
    - until: {turn: 3, phase: spice-blow}
    - until: {prompt: nexus}
      without: [fremen.ally.worm-protection]
    - expect:
        public: {board.the-great-flat.atreides: 0, factions.atreides.tanks: 2}
