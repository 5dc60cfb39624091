title: The Atreides see the auction card although their hand is full
cites:
  - atreides.see-auction-card: rulebook p17
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11}
  deal:
    treachery: [shield, snooper, kulon, lasgun]
steps:
  - until: {phase: bidding, faction: atreides}
  - atreides bid: 1
  - guild pass
  - guild pass
  - atreides bid: 1
  - guild pass
  - until: {turn: 2, phase: bidding, faction: atreides}
  - atreides bid: 1
  - guild pass
  - expect:
      atreides: {hand-size: 4, auction.card: lasgun, prompt.factions: [guild]}
