title: The Harkonnen buy all three cards of turn 1 and, with the free ones, hold eight
cites:
  - harkonnen.hand-limit: rulebook p17
  - harkonnen.bonus-card: rulebook p17
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, emperor: 11, guild: 14}
  deal:
    hands: {harkonnen: [baliset, kulon]}
    treachery: [shield, snooper, lasgun, crysknife, chaumas, hajr]
steps:
  - until: {phase: bidding, faction: harkonnen}
  - harkonnen bid: 1
  - emperor pass
  - guild pass
  - emperor pass
  - guild pass
  - harkonnen bid: 1
  - emperor pass
  - guild pass
  - guild pass
  - harkonnen bid: 1
  - emperor pass
  - guild pass
  - expect:
      harkonnen: {hand: [baliset, kulon, shield, snooper, lasgun, crysknife, chaumas, hajr], spice: 7}
      emperor: {spice: 13}
