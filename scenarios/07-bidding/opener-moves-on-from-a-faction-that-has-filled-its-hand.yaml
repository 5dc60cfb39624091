title: The opening bid moves on one seat from a faction that has just filled its hand or spent its last spice
cites:
  - bidding.next-opener: rulebook p8
start:
  game: [basic, advanced]
  factions: [atreides, emperor, guild, harkonnen, fremen]
steps:
  - until: {prompt: bid, faction: guild}
  - guild bid: 1
  - until: {prompt: bid, faction: guild}  # the Emperor opens the second card
branches:
  the opener fills its hand:
    - guild bid: 1
    - until: {prompt: bid, faction: guild}  # the Guild opens the third
    - guild bid: 1
    - harkonnen pass
    - fremen pass
    - atreides pass
    - emperor pass
    - expect:
        public: {factions.guild.hand-size: 4, auction.remaining: 1, prompt.factions: [harkonnen]}
  the next opener has spent its last spice:
    - guild bid: 4
    - harkonnen pass
    - fremen pass
    - atreides pass
    - emperor pass
    - expect:
        public: {auction.remaining: 2, prompt.factions: [guild]}
        guild: {spice: 0}
