title: With both boxes the deck has 47 cards, with one Poison Tooth and one Artillery Strike, and the 48th is a discard
notes: Every card is named. CHOAM sells what it can, so that the six hands have room for the rest.
cites:
  - ix-tleilaxu.deck: ix-tleilaxu p4
  - decks.reshuffle: rulebook p6
start:
  game: basic
  factions: {choam: 2, emperor: 5, atreides: 8, guild: 11, fremen: 14, harkonnen: 17}
  decks: [base, choam-richese, ix-tleilaxu]
  deal:
    hands: {choam: [baliset], emperor: [harvester], atreides: [amal], guild: [thumper], fremen: [poison-tooth], harkonnen: [karama, karama]}
    treachery:  # a line for each turn
      [jubba-cloak, kulon, la-la-la, trip-to-gamont, maula-pistol, slip-tip, chaumas, chaumurky,
       kull-wahad, shield, shield, shield, shield, ellaca-drug,
       shield, snooper, snooper, snooper, gom-jabbar, lasgun,
       snooper, snooper, cheap-hero, family-atomics, hajr, tleilaxu-ghola,
       cheap-hero, cheap-hero, truthtrance, truthtrance, weather-control, hunter-seeker, basilia-weapon,
       crysknife, stunner, artillery-strike, poison-blade, weirding-way, chemistry, shield-snooper,
       baliset]
steps:
  - until: spice-blow
  - emperor harvester
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen pass
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen karama: buy
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen karama: buy
  - until: {prompt: phase-end}
  - choam sell: [baliset, jubba-cloak, kulon, la-la-la, trip-to-gamont]
  - until: {turn: 2, prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor pass
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {prompt: phase-end}
  - choam sell: [kull-wahad, shield, shield, shield]
  - until: {turn: 3, prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor pass
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {prompt: phase-end}
  - choam sell: [shield, snooper, snooper]
  - until: {turn: 4, prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: guild}
  - guild pass
  - until: {prompt: bid, faction: guild}
  - guild bid: 1
  - until: {prompt: bid, faction: guild}
  - guild bid: 1
  - until: {prompt: bid, faction: fremen}
  - fremen pass
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 1
  - until: {prompt: phase-end}
  - choam sell: [snooper, snooper]
  - until: {turn: 5, prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: fremen}
  - fremen pass
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 1
  - until: {prompt: bid, faction: atreides}
  - atreides pass
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen pass
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {prompt: phase-end}
  - choam sell: [cheap-hero, cheap-hero]
  - until: {turn: 6, prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor pass
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {prompt: bid, faction: guild}
  - guild pass
  - until: {prompt: bid, faction: guild}
  - guild bid: 1
  - until: {prompt: bid, faction: fremen}
  - fremen pass
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 1
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen pass
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {turn: 7, phase: bidding}
  - expect:
      public: {discards.size: 19}  # and 28 are in hands
  - until: {prompt: bid}
  - expect:
      atreides: {auction.card: baliset, discards.size: 0}
