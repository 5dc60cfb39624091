title: Any number of factions may ship and move into a territory that is no stronghold
cites:
  - shipment.one: rulebook p9
  - movement.through-enemies: rulebook p9
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, harkonnen: 14, atreides: 17}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: imperial-basin@10}
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: imperial-basin@10}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: imperial-basin@10}
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 1, from: arrakeen, to: imperial-basin@10}
  - expect:
      public: {board.imperial-basin@10: {emperor: 1, guild: 1, harkonnen: 1, atreides: 1}}
