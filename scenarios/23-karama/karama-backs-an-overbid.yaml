title: Only the holder of a Karama may bid beyond its spice, and spends the card only by winning beyond it
cites:
  - karama.overbid: revised-2.3 p14
start:
  game: [basic, advanced]
  factions: {guild: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {guild: [karama], harkonnen: [kulon, shield]}
    treachery: [lasgun]
steps:
  - until: {phase: bidding, faction: guild}
branches:
  one above the purse wins:
    - guild bid: 6
    - harkonnen pass
    - emperor pass
    - expect:
        guild: {hand: [lasgun], spice: 5}
        emperor: {spice: 10}
  the whole purse wins:
    - guild bid: 5
    - harkonnen pass
    - emperor pass
    - expect:
        guild: {hand: [karama, lasgun], spice: 0}
        emperor: {spice: 15}
  outbid:
    - guild bid: 9
    - harkonnen bid: 11
      refused: [bidding.bid-limit, karama.overbid]
    - harkonnen bid: 10
    - emperor pass
    - guild pass
    - expect:
        public: {discards.size: 0}
        guild: {hand: [karama], spice: 5}
        emperor: {spice: 20}
