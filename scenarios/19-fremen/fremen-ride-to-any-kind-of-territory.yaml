title: A ride may end in the Polar Sink, on rock, beside a rival, or in the clear part of a territory under the storm
cites:
  - fremen.worm-ride: rulebook p16
start:
  game: [basic, advanced]
  factions: {fremen: 8, guild: 11, emperor: 14}
  deal:
    spice: [the-great-flat, shai-hulud, hagga-basin, shai-hulud]  # a worm in the Great Flat on turn 2 of either game
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 6, to: the-great-flat}
  - until: {turn: 2, prompt: nexus}
  - until: {prompt: ride}
branches:
  the Polar Sink:
    - fremen ride: {forces: 6, from: the-great-flat, to: polar-sink}
    - expect:
        public: {board.polar-sink.fremen: 6}
  rock:
    - fremen ride: {forces: 1, from: the-great-flat, to: shield-wall@9}
    - expect:
        public: {board.shield-wall.fremen: 1, board.the-great-flat.fremen: 5}
  beside a rival:
    - fremen ride: {forces: 6, from: the-great-flat, to: tueks-sietch}
    - expect:
        public: {board.tueks-sietch: {fremen: 6, guild: 5}}
  beside their own:
    - fremen ride: {forces: 6, from: the-great-flat, to: sietch-tabr}
    - expect:
        public: {board.sietch-tabr.fremen: 16}
