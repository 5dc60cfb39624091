title: A garrison that is earlier in storm order wins a tie against the newcomer
cites:
  - battle.tie
start:
  game: [basic, advanced]
  factions: {guild: 8, atreides: 11}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: tueks-sietch}
  - until: {phase: battle, faction: guild}
  - guild fight: {in: tueks-sietch, against: atreides}
  - atreides plan: {leader: thufir-hawat}
  - guild plan: {leader: staban-tuek}
  - expect:
      public: {battle.winner: guild, board.tueks-sietch: {guild: 5, atreides: 0}}
