title: The winner need not name the sector of its losses when its forces fought in only one
cites:
  - battle.winner-forces: rulebook p11
start:
  game: basic
  factions: [atreides, guild]
steps:
  - until: storm
  - atreides dial: 7
  - guild dial: 0
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: imperial-basin@9}
  - atreides move: {forces: 3, from: arrakeen, to: imperial-basin@11}
  - until: {turn: 2, prompt: dial}
  - atreides dial: 1
  - guild dial: 1  # the storm stops in sector 10, between the two groups
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: imperial-basin@11}
  - until: {prompt: fight}
  - atreides fight: {in: imperial-basin, against: guild}
  - atreides plan: {leader: thufir-hawat, dial: 2}
  - guild plan: {leader: guild-rep}
  - atreides take-losses: {imperial-basin: 2}
  - expect:
      public: {board.imperial-basin@9.atreides: 1, board.imperial-basin@11.atreides: 1}
