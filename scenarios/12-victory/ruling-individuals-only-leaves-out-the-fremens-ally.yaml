title: Under individuals-only the Fremen's ally shares their special victory, but not their victory by default
cites:
  - victory.default-fremen: rulebook p23
start:
  game: basic
  factions: {atreides: 8, emperor: 11, fremen: 14}
  turns: 2
  rulings: {default-victory-allies: individuals-only}
  deal:
    spice: [broken-land, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: fremen
  - fremen ally: emperor
branches:
  by default:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {winners: [fremen], victory: default}
  by their own condition:
    - until: game-over
    - expect:
        public: {winners: [fremen, emperor], victory: fremen}
