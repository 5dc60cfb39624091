title: The Harkonnen may hold more than eight cards between taking and handing back
cites:
  - harkonnen.special-karama: rulebook p14
start:
  game: advanced
  factions: {harkonnen: 8, emperor: 11, guild: 14}
  deal:
    hands: {harkonnen: [karama, kulon], emperor: [lasgun]}
    treachery: [any, any, any, any, any, any, shield]
steps:
  - until: {phase: bidding, faction: harkonnen}
  - harkonnen bid: 1
  - emperor pass
  - guild pass
  - emperor pass
  - guild pass
  - harkonnen bid: 1
  - emperor pass
  - guild pass
  - guild pass
  - harkonnen bid: 1
  - emperor pass
  - guild pass
  - until: {turn: 2, phase: bidding, faction: emperor}
  - emperor bid: 1
  - guild pass
  - harkonnen special-karama: {take: 2, from: emperor}
  - expect:
      harkonnen: {hand-size: 9}  # 8 - 1 + 2
  - harkonnen return-cards: [kulon, shield]
  - expect:
      harkonnen: {hand-size: 7}
      emperor: {hand: [kulon, shield]}
