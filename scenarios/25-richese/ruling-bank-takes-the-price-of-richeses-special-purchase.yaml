title: Under bank the Emperor gets nothing for Richese's special Karama purchase
cites:
  - richese.special-karama: choam-richese p4
start:
  game: advanced
  factions: {emperor: 8, richese: 11}
  rulings: {richese-special-karama-payee: bank}
  deal:
    hands: {richese: [karama]}
steps:
  - until: {prompt: charity}
  - richese special-karama: {buy: stone-burner}
  - expect:
      richese: {hand: [stone-burner], spice: 2}
      emperor: {spice: 10}
