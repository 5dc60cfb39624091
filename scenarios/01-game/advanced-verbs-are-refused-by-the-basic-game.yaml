title: The Basic game refuses an Advanced advantage under game.mode, as it does elites, support and wait
cites:
  - game.mode: rulebook p13
start:
  game: basic
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {guild: [karama]}
steps:
  - until: {phase: shipment, faction: atreides}
branches:
  take-turn:
    - guild take-turn:
      refused: game.mode
  stop:
    - atreides ship: {forces: 1, to: carthag}
    - guild special-karama: {stop: atreides}
      refused: game.mode
  capture:
    - atreides ship: {forces: 1, to: carthag}
    - until: {prompt: fight}
    - atreides fight: {in: carthag, against: harkonnen}
    - atreides plan: {leader: thufir-hawat}
    - harkonnen plan: {leader: feyd-rautha}
    - harkonnen capture:
      refused: game.mode
