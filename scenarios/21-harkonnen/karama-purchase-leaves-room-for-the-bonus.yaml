title: A Karama spent on a purchase leaves room for the bonus card, up to eight
cites:
  - harkonnen.bonus-card: rulebook p17
  - harkonnen.hand-limit: rulebook p17
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, emperor: 11, guild: 14}
  deal:
    hands: {harkonnen: [karama, karama]}
steps:
  - until: {phase: bidding, faction: harkonnen}
  - harkonnen karama: buy
  - expect:
      harkonnen: {hand-size: 3}
  - until: {phase: bidding, faction: harkonnen}
  - harkonnen bid: 1
  - emperor pass
  - guild pass
  - expect:
      harkonnen: {hand-size: 5}
  - until: {phase: bidding, faction: harkonnen}
  - harkonnen bid: 1
  - emperor pass
  - guild pass
  - expect:
      harkonnen: {hand-size: 7}
  - until: {turn: 2, phase: bidding, faction: harkonnen}
  - expect:
      public: {auction.remaining: 2}
branches:
  by Karama:
    - harkonnen karama: buy
    # 7 - 1 + 1, and the bonus.
    - expect:
        harkonnen: {hand-size: 8}
  for spice:
    - harkonnen bid: 1
    - emperor pass
    - guild pass
    - expect:
        harkonnen: {hand-size: 8}
    - harkonnen bid: 2
      refused: [harkonnen.hand-limit, bidding.full-hand-passes]
