title: The Harkonnen cannot call a traitor in the battle of a faction that is not their ally
cites:
  - harkonnen.ally.traitor: rulebook p17
start:
  game: basic
  factions: {atreides: 8, guild: 11, harkonnen: 14}
  deal:
    traitors: {harkonnen: [staban-tuek]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: tueks-sietch}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: duncan-idaho}
  - guild plan: {leader: staban-tuek}
  - harkonnen call-traitor:
    refused: harkonnen.ally.traitor
