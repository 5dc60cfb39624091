title: Under the ruling in-draft both Harkonnen cards are in the draft in both games
cites:
  - ixians.draft: ix-tleilaxu p8
  - ixians.draft.harkonnen-advanced: revised-2.3 p32
start:
  game: [basic, advanced]
  factions: {ixians: 8, harkonnen: 11}
  rulings: {ixian-draft-harkonnen: in-draft}
  deal:
    hands: {ixians: [shield], harkonnen: [lasgun, karama]}
steps:
  - until: {prompt: keep-card}
  - expect: {ixians: {card-choices: [shield, lasgun, karama]}}
  - ixians keep-card: karama
  - expect: {ixians: {hand: [karama]}, harkonnen: {hand: [lasgun, shield]}}
