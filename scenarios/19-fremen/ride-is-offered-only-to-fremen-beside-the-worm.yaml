title: A ride is offered only while there are Fremen in the worm's territory, and they may let it go
cites:
  - fremen.worm-ride: rulebook p16
  - game.optional-advantages
start:
  game: basic
  factions: {fremen: 8, emperor: 11}
  deal:
    spice: [the-great-flat, shai-hulud, old-gap]
steps:
  - until: {phase: shipment, faction: fremen}
branches:
  none is there:
    - until: {turn: 2, prompt: nexus}
    - emperor done
    - fremen done:
      without: [game.optional-advantages]
    - until: {turn: 2}
    - expect:
        public: {phase: charity, prompt.name: phase-start}
  they decline:
    - fremen ship: {forces: 3, to: the-great-flat}
    - until: {turn: 2, prompt: nexus}
    - until: {prompt: ride}
    - skip: ride
      applies: [game.optional-advantages]
    - expect:
        public: {phase: charity, board.the-great-flat.fremen: 3}
  they ride:
    - fremen ship: {forces: 3, to: the-great-flat}
    - until: {turn: 2, prompt: nexus}
    - until: {prompt: ride}
    - fremen ride: {forces: 3, from: the-great-flat, to: basin}
    - until: {turn: 2}
    - expect:
        public: {phase: charity, prompt.name: phase-start, board.basin.fremen: 3}
