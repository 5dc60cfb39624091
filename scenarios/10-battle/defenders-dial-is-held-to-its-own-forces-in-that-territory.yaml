title: A defender's dial is held to its own forces in that territory
cites:
  - battle.dial: rulebook p10
start:
  game: basic
  factions: {atreides: 8, guild: 11, harkonnen: 14}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 8, to: tueks-sietch}
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 2, from: tueks-sietch, to: pasty-mesa@5}
  - until: {prompt: fight}
  - atreides fight: {in: tueks-sietch, against: guild}
  - guild plan: {leader: guild-rep, dial: 4}
    refused: battle.dial
  - guild plan: {leader: guild-rep, dial: 0.5}
    refused: battle.dial
  - atreides plan: {leader: dr-wellington-yueh, dial: 9}
    refused: battle.dial
  - atreides plan: {leader: dr-wellington-yueh, dial: 8}
  - guild plan: {leader: guild-rep, dial: 3}
  - expect:
      public: {battle.winner: atreides, board.tueks-sietch.atreides: 0, board.pasty-mesa.guild: 2}
      guild: {tanks: 3}
