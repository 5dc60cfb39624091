title: In three turns six factions fill their hands with 28 of the 33 treachery cards
cites:
  - components.treachery-deck: rulebook p5
  - bidding.hand-limit: rulebook p8
start:
  game: basic
  factions: [atreides, bene-gesserit, emperor, fremen, guild, harkonnen]
  deal:
    hands:
      atreides: [truthtrance]
      bene-gesserit: [truthtrance]
      emperor: [hajr]
      fremen: [weather-control]
      guild: [karama]
      harkonnen: [karama, lasgun]
    treachery:
      [crysknife, maula-pistol, slip-tip, stunner, chaumas, chaumurky, ellaca-drug, gom-jabbar, shield, shield,
       shield, shield, snooper, snooper, snooper, snooper, cheap-hero, cheap-hero, cheap-hero, family-atomics,
       tleilaxu-ghola]
steps:
  - until: {turn: 1, phase: bidding}
  - atreides bid: 1
  - bene-gesserit pass
  - emperor pass
  - fremen pass
  - guild pass
  - harkonnen pass
  - bene-gesserit bid: 1
  - emperor pass
  - fremen pass
  - guild pass
  - harkonnen pass
  - atreides pass
  - emperor bid: 1
  - fremen pass
  - guild pass
  - harkonnen pass
  - atreides pass
  - bene-gesserit pass
  - fremen bid: 1
  - guild pass
  - harkonnen pass
  - atreides pass
  - bene-gesserit pass
  - emperor pass
  - guild pass
  - harkonnen bid: 1
  - atreides pass
  - bene-gesserit pass
  - emperor pass
  - fremen pass
  - guild pass
  - harkonnen bid: 1
  - atreides pass
  - bene-gesserit pass
  - emperor pass
  - fremen pass
  - guild pass
  - until: {turn: 2, phase: bidding}
  - bene-gesserit bid: 1
  - emperor pass
  - fremen pass
  - guild pass
  - harkonnen pass
  - atreides pass
  - emperor bid: 1
  - fremen pass
  - guild pass
  - harkonnen pass
  - atreides pass
  - bene-gesserit pass
  - fremen bid: 1
  - guild pass
  - harkonnen pass
  - atreides pass
  - bene-gesserit pass
  - emperor pass
  - guild bid: 1
  - harkonnen pass
  - atreides pass
  - bene-gesserit pass
  - emperor pass
  - fremen pass
  - harkonnen pass
  - atreides pass
  - bene-gesserit pass
  - emperor pass
  - fremen pass
  - guild bid: 1
  - harkonnen pass
  - atreides pass
  - bene-gesserit pass
  - emperor pass
  - fremen pass
  - atreides bid: 1
  - bene-gesserit pass
  - emperor pass
  - fremen pass
  - guild pass
  - harkonnen pass
  - until: {turn: 3, phase: storm}
  - atreides dial: 2
  - harkonnen dial: 1  # 3 + 3 = 6, past the Bene Gesserit's circle
  - until: bidding
  - emperor bid: 1
  - fremen pass
  - guild pass
  - harkonnen pass
  - atreides pass
  - bene-gesserit pass
  - fremen bid: 1
  - guild pass
  - harkonnen pass
  - atreides pass
  - bene-gesserit pass
  - guild bid: 1
  - harkonnen pass
  - atreides pass
  - bene-gesserit pass
  - harkonnen bid: 1
  - atreides pass
  - bene-gesserit pass
  - atreides bid: 1
  - bene-gesserit pass
  - bene-gesserit bid: 1
  - expect:
      atreides: {hand: [truthtrance, crysknife, snooper, cheap-hero]}
      bene-gesserit: {hand: [truthtrance, maula-pistol, shield, family-atomics]}
      emperor: {hand: [hajr, slip-tip, shield, snooper]}
      fremen: {hand: [weather-control, stunner, shield, snooper]}
      guild: {hand: [karama, shield, snooper, cheap-hero]}
      harkonnen: {hand: [karama, lasgun, chaumas, ellaca-drug, chaumurky, gom-jabbar, cheap-hero, tleilaxu-ghola]}
