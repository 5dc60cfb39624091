title: With the ruling whole-hand, the special Karama takes all of CHOAM's five cards and no fewer
cites:
  - harkonnen.special-karama: rulebook p14
start:
  game: advanced
  factions: {choam: 8, harkonnen: 11, emperor: 14, guild: 17}
  rulings: {harkonnen-swap-size: whole-hand}
  deal:
    hands: {choam: [lasgun], harkonnen: [karama, kulon]}
    treachery: [shield, snooper, crysknife, chaumas]
    storm: [2]
    blind: [snooper, lasgun, shield, crysknife, chaumas]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {turn: 2, phase: bidding, faction: harkonnen}
  - harkonnen special-karama: {take: 1, from: choam}
    refused: harkonnen.special-karama
  - harkonnen special-karama: {take: 4, from: choam}
    refused: harkonnen.special-karama
  - harkonnen special-karama: {take: 5, from: choam}
  - expect:
      harkonnen: {hand: [kulon, snooper, lasgun, shield, crysknife, chaumas]}
      choam: {hand: []}
