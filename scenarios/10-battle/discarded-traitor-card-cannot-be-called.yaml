title: A traitor card that was dealt but not kept cannot be called
cites:
  - battle.traitor.call: rulebook p11
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11, emperor: 14}
  deal:
    traitors: {atreides: [esmar-tuek, staban-tuek]}
steps:
  - atreides keep-traitor: esmar-tuek
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: tueks-sietch}  # Atreides 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: duncan-idaho}
  - guild plan: {leader: staban-tuek}
  - atreides call-traitor:
    refused: battle.traitor.call
