title: With the ruling any-number, the special Karama takes from one to all of CHOAM's five cards
cites:
  - harkonnen.special-karama: rulebook p14
start:
  game: advanced
  factions: {choam: 8, harkonnen: 11, emperor: 14, guild: 17}
  rulings: {harkonnen-swap-size: any-number}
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
  - harkonnen special-karama: {take: 6, from: choam}
    refused: harkonnen.special-karama
branches:
  all five:
    - harkonnen special-karama: {take: 5, from: choam}
    - harkonnen return-cards: [kulon, snooper, shield, crysknife, chaumas]
    - expect:
        harkonnen: {hand: [lasgun]}
        choam: {hand: [kulon, snooper, shield, crysknife, chaumas]}
  one:
    - harkonnen special-karama: {take: 1, from: choam}
    - expect:
        harkonnen: {hand: [kulon, snooper]}
