title: The Atreides lose seven forces in Carthag and begin their second shipment with the Kwisatz Haderach
notes: All hands and traitors are left open.
cites:
  - atreides.kwisatz-haderach.activation: rulebook p17
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11, guild: 14}
steps:
  - until: storm
  - atreides dial: 17
  - guild dial: 0  # sector 18, which keeps the storm off Tuek's Sietch whether cards or dials move it
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 7, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: dr-wellington-yueh}
  - harkonnen plan: {leader: feyd-rautha}
  - until: {turn: 2, phase: shipment, faction: atreides}
  - expect:
      atreides: {kwisatz-haderach: active, battle-losses: 7, spice: 12, board.arrakeen.atreides: 3}
      guild: {spice: 6}
