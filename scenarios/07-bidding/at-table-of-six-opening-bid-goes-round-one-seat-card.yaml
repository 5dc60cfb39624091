title: At a table of six the opening bid goes round one seat a card, whoever buys
cites:
  - bidding.next-opener: rulebook p8
  - bidding.one-at-a-time: rulebook p8
  - bidding.first-opener: rulebook p8
  - bidding.sale: rulebook p8
start:
  game: [basic, advanced]
  factions: {atreides: 2, bene-gesserit: 5, emperor: 8, fremen: 11, guild: 14, harkonnen: 17}
  deal:
    hands: {atreides: [kulon], bene-gesserit: [baliset], emperor: [hajr], fremen: [truthtrance], guild: [truthtrance], harkonnen: [weather-control, family-atomics]}
    treachery: [lasgun, shield, snooper, crysknife, chaumas, cheap-hero]
steps:
  - until: storm
  - atreides dial: 11
  - harkonnen dial: 0
  - until: {prompt: bid}
  - expect:
      public: {prompt.factions: [guild]}
  - guild bid: 1
  - harkonnen pass
  - atreides pass
  - bene-gesserit pass
  - emperor pass
  - expect:
      public: {auction.remaining: 5}
      guild: {hand: [truthtrance]}
  - fremen pass
  - expect:
      public: {prompt.factions: [harkonnen]}
  - until: {prompt: bid, faction: guild}
  - guild bid: 1
  - until: {phase: bidding, faction: harkonnen}
  - harkonnen pass
  - atreides pass
  - bene-gesserit pass
  - emperor pass
  - fremen pass
  - expect:
      public: {prompt.factions: [atreides]}
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {phase: bidding, faction: bene-gesserit}
  - bene-gesserit pass
  - emperor pass
  - fremen pass
  - guild pass
  - harkonnen pass
  - expect:
      public: {prompt.factions: [bene-gesserit]}
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - fremen pass
  - guild pass
  - harkonnen pass
  - atreides pass
  - bene-gesserit pass
  - expect:
      public: {prompt.factions: [emperor]}
  - until: {prompt: bid, faction: bene-gesserit}
  - bene-gesserit bid: 1
  - emperor pass
  - fremen pass
  - guild pass
  - harkonnen pass
  - atreides pass
  - expect:
      public: {prompt.factions: [fremen], auction.remaining: 0}
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 1
  - until: revival
  - expect:
      guild: {hand: [truthtrance, lasgun, shield]}
      atreides: {hand: [kulon, snooper]}
      emperor: {hand: [hajr, crysknife]}
      bene-gesserit: {hand: [baliset, chaumas]}
      fremen: {hand: [truthtrance, cheap-hero]}
