title: Baliset bars the moves of the Fremen and the Guild, but not their ways of shipping
cites:
  - choam.worthless.baliset: choam-richese p7
start:
  game: basic
  factions: {choam: 8, fremen: 11, guild: 14}
  deal:
    hands: {choam: [baliset]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: plastic-basin@14}
branches:
  fremen:
    - choam baliset: {against: fremen, in: plastic-basin}
    - choam done
    - fremen move: {forces: 1, from: sietch-tabr, to: plastic-basin@14}
      refused: choam.worthless.baliset
    - fremen ship: {forces: 2, to: plastic-basin@14}
    - expect:
        public: {board.plastic-basin.fremen: 2}
  guild:
    - choam baliset: {against: guild, in: plastic-basin}
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, to: plastic-basin@14, from: tueks-sietch}
    - expect:
        public: {board.plastic-basin.guild: 2}
