title: The Atreides alone see each auction card, before its first bid
cites:
  - atreides.see-auction-card: rulebook p17
start:
  game: [basic, advanced]
  factions: {guild: 8, atreides: 11}
  deal:
    treachery: [lasgun, shield]
steps:
  - until: {phase: bidding, faction: guild}
  - expect:
      atreides: {auction.card: lasgun}
      guild: {auction.card: hidden}
      public: {auction.card: hidden}
  - guild bid: 1
  - atreides pass
  - expect:
      atreides: {auction.card: shield, factions.guild.hand: hidden}
      guild: {auction.card: hidden}
