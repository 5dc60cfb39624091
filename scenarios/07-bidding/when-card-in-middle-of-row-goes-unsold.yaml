title: When a card in the middle of the row goes unsold, the cards behind it are not offered
cites:
  - bidding.all-pass: rulebook p8
  - bidding.one-at-a-time: rulebook p8
start:
  game: [basic, advanced]
  factions: {atreides: 8, fremen: 11, guild: 14, emperor: 17}
  deal:
    hands: {atreides: [baliset], fremen: [kulon], guild: [hajr]}
    treachery: [lasgun, shield, snooper, crysknife, chaumas]
steps:
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - fremen pass
  - guild pass
  - emperor pass
  - fremen pass
  - guild pass
  - emperor pass
  - atreides pass
  - expect:
      public: {phase: revival, discards.size: 0}
  - until: {turn: 2, phase: bidding}
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {phase: bidding, faction: fremen}
  - fremen pass
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 1
  - until: {phase: bidding, faction: guild}
  - guild pass
  - until: {prompt: bid, faction: guild}
  - guild bid: 1
  - until: revival
  - expect:
      atreides: {hand: [baliset, lasgun, shield, snooper]}
      fremen: {hand: [kulon, crysknife]}
      guild: {hand: [hajr, chaumas]}
