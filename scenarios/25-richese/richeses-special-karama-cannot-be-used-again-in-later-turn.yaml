title: Richese's special Karama cannot be used again in a later turn
cites:
  - richese.special-karama: choam-richese p4
start:
  game: advanced
  factions: {richese: 8, emperor: 11}
  deal:
    hands: {richese: [karama]}
steps:
  - until: {prompt: charity}
  - emperor bribe: {to: richese, spice: 5}
  - richese special-karama: {buy: karama}
  - until: {turn: 2, prompt: charity}
  - richese special-karama: {buy: distrans}
    refused: [richese.special-karama, karama.special]
  - expect:
      richese: {hand: [karama], spice: 7}
