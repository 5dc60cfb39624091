title: A Karama backs any overbid, from an empty purse, again and again, and stays hidden
cites:
  - karama.overbid: revised-2.3 p14
start:
  game: [basic, advanced]
  factions: {guild: 8, emperor: 11, atreides: 14}
  deal:
    hands: {guild: [karama], emperor: [karama]}
    treachery: [lasgun, shield]
steps:
  - until: {phase: bidding, faction: guild}
branches:
  from an empty purse:
    - guild bid: 5
    - until: {phase: bidding, faction: guild}
    - guild bid: 1
    - emperor pass
    - atreides pass
    - expect:
        guild: {hand: [lasgun, shield], spice: 0}
        emperor: {spice: 15}  # 10 + 5 for the first card
  against another overbid:
    - guild bid: 20
    - expect:
        emperor: {factions.guild.hand: hidden, discards.size: 0}
    - emperor bid: 30
    - atreides pass
    - guild bid: 40
    - emperor pass
    - atreides pass
    - expect:
        guild: {hand: [lasgun], spice: 5}
        emperor: {hand: [karama], spice: 10}
  outbid, then on the next card:
    - guild bid: 6
    - emperor pass
    - atreides bid: 7
    - guild pass
    - emperor pass
    - emperor pass
    - atreides pass
    - guild bid: 8
    - emperor pass
    - atreides pass
    - expect:
        guild: {hand: [shield], spice: 5}
        emperor: {spice: 17}
  by the Emperor:
    - guild pass
    - emperor bid: 11
    - atreides pass
    - guild pass
    - expect:
        emperor: {hand: [lasgun], spice: 10}
  not once it is spent:
    - guild bid: 6
    - emperor pass
    - atreides pass
    - emperor pass
    - atreides pass
    - guild bid: 6
      refused: bidding.bid-limit
