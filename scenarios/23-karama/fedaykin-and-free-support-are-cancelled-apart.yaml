title: One Karama makes Fedaykin ordinary, another makes the Fremen pay for support
cites:
  - karama.cancel.fedaykin: faq-2020 p7
  - karama.cancel.free-support
start:
  game: advanced
  factions: {harkonnen: 8, fremen: 11, guild: 14}
  deal:
    hands: {harkonnen: [karama], guild: [karama]}
steps:
  - until: forces
  - fremen place: {sietch-tabr: {regular: 3, elite: 2}, false-wall-west@17: 5}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: sietch-tabr}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: sietch-tabr, against: fremen}
branches:
  the Fedaykin:
    - harkonnen karama: {cancel: fedaykin}
    - harkonnen plan: {leader: umman-kudu}
    - fremen plan: {leader: jamis, dial: 6}
      refused: [karama.cancel.fedaykin, battle.advanced.dial]
    - fremen plan: {leader: jamis, dial: 5}
    - expect:
        public: {battle.winner: fremen, board.sietch-tabr.fremen: 0}
        fremen: {spice: 3}
  the free support:
    - harkonnen karama: {cancel: free-support}
    - harkonnen plan: {leader: umman-kudu}
    - fremen plan: {leader: jamis, dial: 4}  # 2 x 1 + 3 halves is the most
      refused: [karama.cancel.free-support, battle.advanced.dial]
    - fremen plan: {leader: jamis, dial: 5.5, spice: 2}  # 2 x 2 + 3 halves
    - expect:
        public: {battle.winner: fremen, board.sietch-tabr.fremen: 0}
        fremen: {spice: 1}
  both:
    - harkonnen karama: {cancel: fedaykin}
    - guild karama: {cancel: free-support}
    - harkonnen plan: {leader: umman-kudu}
    - fremen plan: {leader: jamis, dial: 3}
      refused: [karama.cancel.free-support, karama.cancel.fedaykin, battle.advanced.dial]
    - fremen plan: {leader: jamis, dial: 2.5}
    - expect:
        public: {battle.winner: fremen, board.sietch-tabr.fremen: 0}
  not once a dial is set:
    - fremen plan: {leader: jamis, dial: 7}
    - guild karama: {cancel: free-support}
      refused: [karama.cancel.free-support, karama.cancel.battle-deadline]
