title: A leader who has fought, and won or lost, cannot lead in another territory that phase
cites:
  - battle.leader-one-territory: rulebook p10
  - battle.surviving-leaders: rulebook p11
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, guild: 14}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: tueks-sietch}  # Atreides 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: gurney-halleck}
branches:
  after a win:
    - guild plan: {leader: guild-rep}
    - atreides fight: {in: carthag, against: harkonnen}
    - atreides plan: {leader: gurney-halleck}
      refused: battle.leader-one-territory
    - atreides plan: {leader: duncan-idaho}
  after a defeat:
    - guild plan: {leader: staban-tuek}
    - atreides fight: {in: carthag, against: harkonnen}
    - atreides plan: {leader: gurney-halleck}
      refused: battle.leader-one-territory
    - atreides plan: {leader: duncan-idaho}
