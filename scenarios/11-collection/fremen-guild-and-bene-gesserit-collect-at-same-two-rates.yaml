title: The Fremen, the Guild and the Bene Gesserit collect at the same two rates
cites:
  - collection.rate: rulebook p11
  - collection.remainder: rulebook p11
start:
  game: [basic, advanced]
  factions: {fremen: 8, guild: 11, bene-gesserit: 14}
  deal:
    spice: [the-great-flat]
branches:
  the Fremen without a city:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 3, to: the-great-flat}
    - until: mentat
    - expect:
        public: {board.the-great-flat.spice: 4, board.the-great-flat.fremen: 3}
        fremen: {spice: 9}
  the Fremen with one:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 3, to: polar-sink}
    - fremen move: {forces: 1, from: polar-sink, to: arrakeen}
    - until: {turn: 2, phase: shipment, faction: fremen}
    - fremen ship: {forces: 3, to: the-great-flat}
    - until: mentat
    - expect:
        public: {board.the-great-flat.spice: 1}
  the Guild with one:
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 4, to: carthag}
    - guild move: {forces: 3, from: carthag, to: the-great-flat}
    - until: mentat
    - expect:
        public: {board.the-great-flat.spice: 1, board.the-great-flat.guild: 3}
  the Bene Gesserit without one:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 2, to: the-great-flat}
    - until: mentat
    - expect:
        public: {board.the-great-flat.spice: 6}
        bene-gesserit: {spice: 5}
  the Bene Gesserit with one:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 3, to: carthag}
    - bene-gesserit move: {forces: 2, from: carthag, to: the-great-flat}
    - until: mentat
    - expect:
        public: {board.the-great-flat.spice: 4}
