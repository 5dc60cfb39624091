title: The special Karama takes up to four cards blind and hands back as many of the Harkonnen's choice
cites:
  - harkonnen.special-karama: rulebook p14
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {atreides: [lasgun], harkonnen: [karama, kulon]}
    treachery: [shield, snooper, crysknife]
    blind: [snooper, lasgun, shield, crysknife]
steps:
  - until: {phase: bidding, faction: atreides}
  - atreides bid: 1
  - harkonnen pass
  - guild pass
  - harkonnen pass
  - guild pass
  - atreides bid: 1
  - harkonnen pass
  - guild pass
  - guild pass
  - atreides bid: 1
  - harkonnen pass
  - guild pass
  - until: {phase: shipment, faction: atreides}
  - harkonnen special-karama: {take: 1, from: atreides}
    refused: harkonnen.special-karama
  - until: {turn: 2, phase: bidding, faction: harkonnen}
branches:
  one card:
    - harkonnen special-karama: {take: 1, from: atreides}
    - expect:
        harkonnen: {prompt.name: return-cards, hand: [kulon, snooper], factions.atreides.hand: hidden}
    - harkonnen return-cards: [lasgun]
      refused: harkonnen.special-karama
    - harkonnen return-cards: [kulon, snooper]
      refused: harkonnen.special-karama
    - harkonnen return-cards: [kulon]
    - expect:
        harkonnen: {hand: [snooper], discards.treachery: karama}
        atreides: {hand: [lasgun, shield, crysknife, kulon]}
        guild: {factions: {atreides.hand: hidden, harkonnen.hand: hidden}}
  four cards:
    - harkonnen special-karama: {take: 5, from: atreides}
      refused: harkonnen.special-karama
    - harkonnen special-karama: {take: 0, from: atreides}
      refused: harkonnen.special-karama
    - harkonnen special-karama: {take: 4, from: atreides}
    - harkonnen return-cards: [kulon, shield, snooper]
      refused: harkonnen.special-karama
    - harkonnen return-cards: [kulon, shield, snooper, crysknife]
    - expect:
        harkonnen: {hand: [lasgun]}
        atreides: {hand: [kulon, shield, snooper, crysknife]}
