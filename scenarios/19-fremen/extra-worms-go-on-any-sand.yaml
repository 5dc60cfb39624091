title: The Fremen place every further worm, on either pile and on any sand, with no forces on the map
cites:
  - fremen.extra-worms: rulebook p16
start:
  game: advanced
  factions: {emperor: 8, fremen: 11, atreides: 14, guild: 17}
  deal:
    spice: [red-chasm, sihaya-ridge, old-gap, shai-hulud, shai-hulud, shai-hulud]
    storm: [1]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: sietch-tabr}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: imperial-basin@9}
  - atreides move: {forces: 2, from: arrakeen, to: imperial-basin@11}
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 2, to: cielago-east@4}
  - until: battle
  - emperor fight: {in: sietch-tabr, against: fremen}
  - emperor plan: {leader: hasimir-fenring}
  - fremen plan: {leader: jamis}
  - until: {turn: 2, phase: spice-blow}
branches:
  the Imperial Basin, in every sector:
    - fremen send-worm: imperial-basin
    - expect:
        public: {board.imperial-basin.atreides: 0, factions.atreides.tanks: 3}
  two worms:
    - fremen send-worm: cielago-east
    - fremen send-worm: old-gap
    - expect:
        public: {board.cielago-east.guild: 0, board.old-gap.spice: 0, board.imperial-basin.atreides: 3}
  a territory under the storm:
    - fremen send-worm: cielago-south
    - fremen send-worm: red-chasm
    - expect:
        public: {storm: 2, board.red-chasm.spice: 0}
  not the Shield Wall or a sietch:
    - fremen send-worm: shield-wall
      refused: fremen.extra-worms
    - fremen send-worm: sietch-tabr
      refused: fremen.extra-worms
