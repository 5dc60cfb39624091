title: A winner's losses in one battle leave it fewer forces to dial in the next (Advanced)
cites:
  - battle.advanced.dial: rulebook p13
  - battle.advanced.winner-losses: rulebook p13
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11, guild: 14}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: pasty-mesa@5}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: pasty-mesa@6}
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 4, from: tueks-sietch, to: pasty-mesa@5}
  - until: {prompt: fight}
  - atreides fight: {in: pasty-mesa, against: guild}
  - atreides plan: {leader: duncan-idaho}
  - guild plan: {leader: staban-tuek, dial: 1}
  - harkonnen fight: {in: pasty-mesa, against: guild}
  - guild plan: {leader: staban-tuek, dial: 1.5}
    refused: battle.advanced.dial
  - guild plan: {leader: staban-tuek, dial: 1}
  - harkonnen plan: {leader: umman-kudu}
  - expect:
      public: {battle.winner: guild, board.pasty-mesa.guild: 0}
      guild: {tanks: 4}
