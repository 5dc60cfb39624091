title: The Fremen's victory by default rests on the question of sharing only if they have an ally
cites:
  - victory.default-fremen: rulebook p23
start:
  game: advanced
  factions: {atreides: 8, emperor: 11, fremen: 14}
  turns: 2
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud, old-gap]
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: habbanya-sietch}  # no special victory
  - until: {turn: 2, prompt: nexus}
branches:
  allied:
    - emperor ally: fremen
    - fremen ally: emperor
    - until: game-over
      applies: [default-victory-allies]
    - expect:
        public: {winners: [fremen, emperor], victory: default}
  alone:
    - until: game-over
      without: [default-victory-allies]
    - expect:
        public: {winners: [fremen], victory: default}
