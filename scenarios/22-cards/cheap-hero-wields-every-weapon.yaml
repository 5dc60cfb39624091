title: A poison weapon, a projectile weapon and the Lasgun all kill in a Cheap Hero's hands
cites:
  - card.poison-weapons
  - card.projectile-weapons
  - card.lasgun
  - card.cheap-hero: rulebook p10
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, atreides: 11, guild: 14}
  deal:
    hands: {harkonnen: [cheap-hero, chaumas]}
    treachery: [crysknife, any, any, lasgun]
steps:
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 4, from: carthag, to: arrakeen}
  - until: {prompt: fight}
  - harkonnen fight: {in: arrakeen, against: atreides}
  - atreides plan: {leader: thufir-hawat}
branches:
  poison:
    - harkonnen plan: {leader: cheap-hero, weapon: chaumas}
    - expect:
        atreides: {dead-leaders: [thufir-hawat], battle.winner: harkonnen}
  projectile:
    - harkonnen plan: {leader: cheap-hero, weapon: crysknife}
    - expect:
        atreides: {dead-leaders: [thufir-hawat], battle.winner: harkonnen}
  Lasgun:
    - harkonnen plan: {leader: cheap-hero, weapon: lasgun}
    - expect:
        atreides: {dead-leaders: [thufir-hawat], battle.winner: harkonnen}
