title: It is the Shield that stops a projectile and the Snooper that stops a poison
cites:
  - card.shield
  - card.snooper
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, atreides: 11, guild: 14}
  deal:
    hands: {harkonnen: [shield, snooper], atreides: [crysknife], guild: [chaumas]}
steps:
  - until: {phase: shipment, faction: harkonnen}
branches:
  a Shield meets a Crysknife:
    - harkonnen ship: {forces: 2, to: arrakeen}
    - until: {phase: battle, faction: harkonnen}
    - harkonnen fight: {in: arrakeen, against: atreides}
    - harkonnen plan: {leader: feyd-rautha, defense: shield}
    - atreides plan: {leader: duncan-idaho, weapon: crysknife}
    - until: collection
      applies: [card.shield, card.projectile-weapons]
      without: [card.snooper]
    - expect:
        harkonnen: {battle.winner: harkonnen, dead-leaders: []}
  a Snooper meets Chaumas:
    - harkonnen ship: {forces: 2, to: tueks-sietch}
    - until: {phase: battle, faction: harkonnen}
    - harkonnen fight: {in: tueks-sietch, against: guild}
    - harkonnen plan: {leader: feyd-rautha, defense: snooper}
    - guild plan: {leader: guild-rep, weapon: chaumas}
    - until: collection
      applies: [card.snooper, card.poison-weapons]
      without: [card.shield, mirror-weapon.copies]
    - expect:
        harkonnen: {battle.winner: harkonnen, dead-leaders: []}
