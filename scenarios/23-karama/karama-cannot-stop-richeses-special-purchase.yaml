title: A cancel aimed at Richese's special purchase is refused under the immunity
cites:
  - karama.immune.victory: revised-2.3 p14
start:
  game: advanced
  factions: {richese: 8, emperor: 11, fremen: 14}
  deal:
    hands: {richese: [karama], fremen: [karama]}
steps:
  - until: {prompt: charity}
  - richese special-karama: {buy: stone-burner}
  - fremen karama: {cancel: richese-cache-auction}
    refused: karama.immune.victory
  - fremen karama: {cancel: richese-black-market}
    refused: karama.immune.victory
