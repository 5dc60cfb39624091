title: A weapon and a defense each fit their own slot only, and must be in the hand
cites:
  - battle.card-slots
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11, emperor: 14}
  deal:
    hands: {harkonnen: [crysknife, snooper], guild: [hajr]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, to: tueks-sietch}  # Harkonnen 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - harkonnen plan: {leader: feyd-rautha, weapon: snooper}
    refused: battle.card-slots
  - harkonnen plan: {leader: feyd-rautha, defense: crysknife}
    refused: battle.card-slots
  - harkonnen plan: {leader: feyd-rautha, weapon: stunner}
    refused: battle.card-slots
  - harkonnen plan: {leader: feyd-rautha, defense: shield}
    refused: battle.card-slots
  - guild plan: {leader: guild-rep, weapon: hajr}
    refused: battle.card-slots
  - guild plan: {leader: guild-rep, defense: hajr}
    refused: battle.card-slots
  - harkonnen plan: {leader: feyd-rautha, weapon: crysknife, defense: snooper}
  - expect:
      harkonnen: {battle.plans.harkonnen: {weapon: crysknife, defense: snooper}}
