title: A beaten leader survives, pays nobody and may lead elsewhere on the next turn
cites:
  - battle.surviving-leaders: rulebook p11
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11, emperor: 14}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: tueks-sietch}  # Atreides 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: gurney-halleck}
  - guild plan: {leader: staban-tuek}
  - expect:
      guild: {battle.winner: guild, spice: 9, factions.atreides.dead-leaders: []}
  - until: {turn: 2, phase: shipment, faction: atreides}
  - atreides move: {forces: 2, from: arrakeen, to: imperial-basin@10}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: imperial-basin@10}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: imperial-basin, against: emperor}
  - atreides plan: {leader: gurney-halleck}
  - emperor plan: {leader: bashar}
  - expect:
      atreides: {battle.winner: atreides, leaders: [thufir-hawat, lady-jessica, gurney-halleck, duncan-idaho, dr-wellington-yueh]}
