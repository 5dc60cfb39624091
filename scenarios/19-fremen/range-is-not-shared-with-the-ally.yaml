title: The Fremen's range is not their ally's, and their ally's city does not lengthen it
cites:
  - fremen.movement: rulebook p16
start:
  game: [basic, advanced]
  factions: {fremen: 8, guild: 11, atreides: 14}
  deal:
    hands: {fremen: [hajr]}
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
branches:
  the ally walks one:
    - fremen ally: guild
    - guild ally: fremen
    - until: {phase: shipment, faction: fremen}
    - fremen move: {forces: 2, from: sietch-tabr, to: the-great-flat}
    - expect:
        public: {board.the-great-flat.fremen: 2}
    - until: {phase: shipment, faction: guild}
    - guild move: {forces: 2, from: tueks-sietch, to: shield-wall@8}
      refused: movement.on-foot
  the Fremen walk two:
    - fremen ally: atreides
    - atreides ally: fremen
    - until: {phase: shipment, faction: fremen}
    - fremen move: {forces: 2, from: sietch-tabr, to: polar-sink}
      refused: [fremen.movement, movement.on-foot]
    - fremen move: {forces: 2, from: sietch-tabr, to: the-great-flat}
    - expect:
        public: {board.the-great-flat.fremen: 2}
  with a city of their own:
    - fremen ally: guild
    - guild ally: fremen
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 1, to: tsimpo@12}
    - fremen move: {forces: 1, from: tsimpo@12, to: carthag}
    - fremen hajr
    - fremen move: {forces: 1, from: carthag, to: false-wall-east@7}
    - expect:
        public: {board.false-wall-east.fremen: 1}
