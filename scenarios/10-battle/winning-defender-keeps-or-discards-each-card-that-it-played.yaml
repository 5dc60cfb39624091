title: A winning defender keeps or discards each card that it played, worthless ones too, and no other
cites:
  - battle.winner-cards: rulebook p11
  - card.worthless: revised-2.3 p10
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {atreides: [crysknife], harkonnen: [shield, shield]}
    treachery: [kulon, lasgun, any, baliset, hajr]
    traitors: {harkonnen: [dr-wellington-yueh]}
steps:
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
branches:
  it keeps worthless cards:
    - atreides plan: {leader: duncan-idaho}
    - harkonnen plan: {leader: feyd-rautha, weapon: kulon, defense: baliset}
    - expect:
        public: {discards.size: 0}
        harkonnen: {hand: [shield, shield, kulon, baliset, lasgun, hajr]}
  it keeps a Shield that stopped a weapon:
    - atreides plan: {leader: duncan-idaho, weapon: crysknife}
    - harkonnen plan: {leader: feyd-rautha, defense: shield}
    - expect:
        harkonnen: {hand: [shield, shield, kulon, baliset, lasgun, hajr]}
  it discards one of two Shields:
    - atreides plan: {leader: duncan-idaho}
    - harkonnen plan: {leader: feyd-rautha, defense: shield}
    - harkonnen discard: [shield, shield]
      refused: battle.winner-cards
    - harkonnen discard: [shield]
    - expect:
        harkonnen: {hand: [shield, kulon, baliset, lasgun, hajr]}
  not a card that stayed in its hand:
    - atreides plan: {leader: duncan-idaho}
    - harkonnen plan: {leader: feyd-rautha, weapon: kulon}
    - harkonnen discard: [baliset]
      refused: battle.winner-cards
    - harkonnen discard: [kulon]
    - expect:
        harkonnen: {hand: [shield, shield, baliset, lasgun, hajr]}
  it discards the Lasgun though its leader died:
    - atreides plan: {leader: duncan-idaho, weapon: crysknife}
    - harkonnen plan: {leader: feyd-rautha, dial: 1, weapon: lasgun}
    - harkonnen discard: [lasgun]
    - expect:
        public: {battle.winner: harkonnen}
        harkonnen: {hand: [shield, shield, kulon, baliset, hajr]}
  it discards after a traitor call:
    - atreides plan: {leader: dr-wellington-yueh}
    - harkonnen plan: {leader: feyd-rautha, weapon: kulon, defense: shield}
    - harkonnen call-traitor
    - harkonnen discard: [kulon]
    - expect:
        harkonnen: {hand: [shield, shield, baliset, lasgun, hajr]}
