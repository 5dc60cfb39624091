title: A winner may keep the worthless cards that it played, or shed one or both
cites:
  - card.worthless: revised-2.3 p10
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {atreides: [hajr], harkonnen: [kulon, baliset]}
    treachery: [shield]
steps:
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: duncan-idaho}
  - harkonnen plan: {leader: feyd-rautha, weapon: kulon, defense: baliset}
branches:
  kept:
    - expect:
        harkonnen: {hand: [kulon, baliset]}
  one shed:
    - harkonnen discard: [baliset]
    - expect:
        harkonnen: {hand: [kulon]}
  both shed:
    - harkonnen discard: [kulon, baliset]
    - expect:
        harkonnen: {hand: []}
