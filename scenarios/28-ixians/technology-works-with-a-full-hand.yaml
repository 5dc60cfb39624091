title: The Ixians may use Technology with a full hand, although they cannot bid
cites:
  - ixians.technology: revised-2.3 p32
start:
  game: advanced
  factions: {ixians: 8, atreides: 11, emperor: 14, guild: 17}
  deal:
    hands: {ixians: [kulon]}
    treachery: [shield, snooper, crysknife, lasgun]
steps:
  - until: {prompt: bid}
  - ixians bid: 1
  - until: {prompt: bid, faction: ixians}
  - ixians bid: 1
  - until: {prompt: bid, faction: ixians}
  - ixians bid: 1
  - until: {prompt: technology}
  - ixians technology: snooper
  - expect:
      ixians: {hand: [kulon, shield, crysknife, lasgun]}
      atreides: {auction.card: snooper}
