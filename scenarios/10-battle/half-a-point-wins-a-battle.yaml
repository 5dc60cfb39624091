title: Half a point of strength beats the aggressor
cites:
  - battle.advanced.strength: rulebook p13
  - battle.total
start:
  game: advanced
  factions: {atreides: 8, guild: 11, emperor: 14}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: tueks-sietch}  # Atreides 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: thufir-hawat}
  - guild plan: {leader: staban-tuek, dial: 0.5}
  - expect:
      guild: {battle.winner: guild, tanks: 1, spice: 9}
