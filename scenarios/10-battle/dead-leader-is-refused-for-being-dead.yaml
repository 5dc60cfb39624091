title: A side's dead leader is refused for being dead, and a rival's leader only for not being its own
cites:
  - battle.killed-leaders
  - battle.leader-required: rulebook p10
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {harkonnen: [chaumas]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: tueks-sietch}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: duncan-idaho}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - atreides fight: {in: tueks-sietch, against: guild}
branches:
  for its owner:
    - atreides plan: {leader: duncan-idaho}
      refused: battle.killed-leaders
      without: [harkonnen.capture, choam.auditor.setup]
  for a rival:
    - guild plan: {leader: duncan-idaho}
      refused: battle.leader-required
      without: [battle.killed-leaders, harkonnen.capture, choam.auditor.setup]
