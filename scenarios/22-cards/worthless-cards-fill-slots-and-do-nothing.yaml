title: A worthless card in either slot neither kills nor protects, and is got rid of that way
cites:
  - card.worthless: revised-2.3 p10
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11, emperor: 14}
  deal:
    hands: {harkonnen: [baliset, kulon], guild: [crysknife]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, to: tueks-sietch}  # Harkonnen 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - harkonnen plan: {leader: feyd-rautha, weapon: kulon, defense: kulon}
    refused: [card.worthless, battle.card-slots]
  - harkonnen plan: {leader: feyd-rautha, weapon: baliset, defense: kulon}
branches:
  it does not protect:
    - guild plan: {leader: guild-rep, weapon: crysknife}
    - expect:
        harkonnen: {battle.winner: guild, hand: [], dead-leaders: [feyd-rautha], factions.guild.dead-leaders: []}
  the winner may throw both away:
    - guild plan: {leader: guild-rep}
    - harkonnen discard: [baliset, kulon]
    - expect:
        harkonnen: {battle.winner: harkonnen, hand: [], factions.guild.dead-leaders: []}
