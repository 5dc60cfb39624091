title: A revealed traitor card is kept and betrays the same leader again
cites:
  - battle.traitor.reusable
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11, emperor: 14}
  deal:
    traitors: {atreides: [staban-tuek]}
    hands: {guild: [tleilaxu-ghola]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: tueks-sietch}  # Atreides 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: duncan-idaho}
  - guild plan: {leader: staban-tuek}
  - atreides call-traitor
  - until: {turn: 2, phase: shipment, faction: guild}
  - guild tleilaxu-ghola: {leader: staban-tuek}
  - guild ship: {forces: 2, to: tueks-sietch}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: duncan-idaho}
  - guild plan: {leader: staban-tuek}
  - atreides call-traitor
  - expect:
      atreides: {battle.winner: atreides, traitors: [staban-tuek], factions.guild.dead-leaders: [staban-tuek]}
