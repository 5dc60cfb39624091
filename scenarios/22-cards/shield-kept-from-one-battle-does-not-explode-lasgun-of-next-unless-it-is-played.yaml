title: A Shield kept from one battle does not explode the Lasgun of the next unless it is played
cites:
  - card.lasgun
  - card.lasgun.explosion
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {atreides: [shield], harkonnen: [lasgun]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: pasty-mesa@5}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: pasty-mesa@6}
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 4, from: tueks-sietch, to: pasty-mesa@5}
  - until: {prompt: fight}
  - atreides fight: {in: pasty-mesa, against: guild}
  - atreides plan: {leader: thufir-hawat, defense: shield}
  - guild plan: {leader: guild-rep}
  - atreides fight: {in: pasty-mesa, against: harkonnen}
  - harkonnen plan: {leader: umman-kudu, weapon: lasgun}
branches:
  kept in hand:
    - atreides plan: {leader: thufir-hawat}
    - expect:
        public: {battle.winner: harkonnen, board.pasty-mesa.harkonnen: 2}
        atreides: {dead-leaders: [thufir-hawat]}
        harkonnen: {dead-leaders: []}
  played:
    - atreides plan: {leader: thufir-hawat, defense: shield}
    - expect:
        public: {battle.winner: none, board.pasty-mesa.harkonnen: 0, board.pasty-mesa.atreides: 0}
