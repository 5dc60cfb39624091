title: The aggressor picks among several enemies and meets the next only if it has forces left
cites:
  - battle.aggressor-chooses: rulebook p10
  - battle.winner-forces: rulebook p11
start:
  game: basic
  factions: {atreides: 8, harkonnen: 11, guild: 14}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: pasty-mesa@5}  # 10 - 6 = 4 spice
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: pasty-mesa@6}  # 10 - 4 = 6 spice
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 4, from: tueks-sietch, to: pasty-mesa@5}  # 5 + 6 + 4 = 15 spice
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: pasty-mesa, against: guild}
  - guild plan: {leader: guild-rep}
branches:
  one force is left:
    - atreides plan: {leader: thufir-hawat, dial: 2}
    - expect:
        public: {prompt: {name: fight, factions: [atreides]}, board.pasty-mesa: {atreides: 1, harkonnen: 2, guild: 0}}
    - atreides fight: {in: pasty-mesa, against: harkonnen}
    - atreides plan: {leader: thufir-hawat, dial: 2}
      refused: battle.dial
  none is left:
    - atreides plan: {leader: thufir-hawat, dial: 3}
    - expect:
        public: {phase: collection, battle.winner: atreides, board.pasty-mesa: {atreides: 0, harkonnen: 2, guild: 0}}
