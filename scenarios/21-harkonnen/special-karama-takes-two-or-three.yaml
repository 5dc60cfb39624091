title: The Harkonnen special Karama takes any number up to the hand, brings no bonus card, and works once
cites:
  - harkonnen.special-karama: rulebook p14
start:
  game: advanced
  factions: {emperor: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {emperor: [lasgun], harkonnen: [karama, karama]}
    treachery: [shield, snooper]
    blind: [lasgun, shield, snooper]
steps:
  - until: {phase: bidding, faction: emperor}
  - emperor bid: 1
  - until: {phase: bidding, faction: emperor}
  - emperor bid: 1
  - until: {phase: bidding, faction: emperor}
branches:
  two, handed straight back:
    - harkonnen special-karama: {take: 2, from: emperor}
    - harkonnen return-cards: [lasgun, shield]
    - expect:
        harkonnen: {hand: [karama], spice: 10}
        emperor: {hand: [lasgun, shield, snooper], spice: 8}
  three:
    - harkonnen special-karama: {take: 3, from: emperor}
    - harkonnen return-cards: [karama, shield, snooper]
    - expect:
        harkonnen: {hand: [lasgun]}
        emperor: {hand: [karama, shield, snooper]}
  not twice:
    - harkonnen special-karama: {take: 3, from: emperor}
    - harkonnen return-cards: [lasgun, shield, snooper]
    - harkonnen special-karama: {take: 1, from: guild}
      refused: karama.special
    - until: {turn: 2, phase: bidding, faction: harkonnen}
    - harkonnen special-karama: {take: 3, from: emperor}
      refused: karama.special
  not from themselves:
    - harkonnen special-karama: {take: 1, from: harkonnen}
      refused: harkonnen.special-karama
  not before Bidding:
    - until: {turn: 2, phase: charity}
    - harkonnen special-karama: {take: 1, from: emperor}
      refused: harkonnen.special-karama
