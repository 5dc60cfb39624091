title: A defender's slots take only their own kinds of card, and no card that is played outside battle
cites:
  - battle.card-slots
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {atreides: [shield], harkonnen: [chaumas, shield]}
    treachery: [lasgun, karama, tleilaxu-ghola, truthtrance, weather-control, family-atomics]
steps:
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
  - harkonnen plan: {leader: feyd-rautha, weapon: shield}
    refused: battle.card-slots
  - harkonnen plan: {leader: feyd-rautha, defense: chaumas}
    refused: battle.card-slots
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas, defense: lasgun}
    refused: battle.card-slots
  - harkonnen plan: {leader: feyd-rautha, weapon: kulon}
    refused: battle.card-slots
  - harkonnen plan: {leader: feyd-rautha, weapon: karama}
    refused: battle.card-slots
  - harkonnen plan: {leader: feyd-rautha, defense: karama}
    refused: battle.card-slots
  - harkonnen plan: {leader: feyd-rautha, weapon: tleilaxu-ghola}
    refused: battle.card-slots
  - harkonnen plan: {leader: feyd-rautha, defense: tleilaxu-ghola}
    refused: battle.card-slots
  - harkonnen plan: {leader: feyd-rautha, weapon: truthtrance}
    refused: battle.card-slots
  - harkonnen plan: {leader: feyd-rautha, defense: truthtrance}
    refused: battle.card-slots
  - harkonnen plan: {leader: feyd-rautha, weapon: weather-control}
    refused: battle.card-slots
  - harkonnen plan: {leader: feyd-rautha, defense: weather-control}
    refused: battle.card-slots
  - harkonnen plan: {leader: feyd-rautha, weapon: family-atomics}
    refused: battle.card-slots
  - harkonnen plan: {leader: feyd-rautha, defense: family-atomics}
    refused: battle.card-slots
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas, defense: shield}
