title: A winner whose leader was killed takes that leader's strength, and the killer takes nothing
cites:
  - battle.leader-bounty
  - battle.total
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11, emperor: 14}
  deal:
    hands: {guild: [chaumas]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: tueks-sietch}  # Atreides 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: gurney-halleck, dial: 2}
  - guild plan: {leader: guild-rep, weapon: chaumas}  # 1 against 2
  - expect:
      atreides: {battle.winner: atreides, spice: 10, dead-leaders: [gurney-halleck]}  # 6 + 4
      guild: {spice: 9, dead-leaders: []}
