title: Each purchase brings a free and private card from the deck, and leaves the row alone
cites:
  - harkonnen.bonus-card: rulebook p17
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, atreides: 11, emperor: 14}
  deal:
    hands: {harkonnen: [baliset, kulon], atreides: [hajr]}
    treachery: [shield, snooper, crysknife, lasgun]
steps:
  - until: {phase: bidding, faction: harkonnen}
  - harkonnen bid: 2
  - atreides pass
  - emperor pass
  - expect:
      harkonnen: {hand: [baliset, kulon, shield, lasgun], spice: 8}
      emperor: {spice: 12}
      atreides: {auction: {card: snooper, remaining: 1}, factions.harkonnen: {hand: hidden, hand-size: 4}}
  - atreides bid: 1
  - emperor pass
  - harkonnen pass
  - expect:
      atreides: {hand: [hajr, snooper]}
      harkonnen: {hand-size: 4}
