title: A leader killed in one battle and revived by Tleilaxu Ghola may lead the next, in another territory
cites:
  - card.tleilaxu-ghola.same-phase: rulebook p22
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {atreides: [tleilaxu-ghola], guild: [chaumas]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: tueks-sietch}  # Atreides 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: thufir-hawat}
  - guild plan: {leader: guild-rep, weapon: chaumas}
  - atreides tleilaxu-ghola: {leader: thufir-hawat}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: thufir-hawat}
  - harkonnen plan: {leader: beast-rabban}
  - expect:
      atreides: {battle.winner: atreides, dead-leaders: []}
