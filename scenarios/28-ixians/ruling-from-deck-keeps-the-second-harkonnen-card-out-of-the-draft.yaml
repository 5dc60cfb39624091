title: Under the ruling from-deck the second Harkonnen card is outside the draft in both games
cites:
  - ixians.draft: ix-tleilaxu p8
  - ixians.draft.harkonnen-basic: ix-tleilaxu p11
start:
  game: [basic, advanced]
  factions: {ixians: 8, harkonnen: 11}
  rulings: {ixian-draft-harkonnen: from-deck}
  deal:
    hands: {ixians: [shield], harkonnen: [lasgun, karama]}
steps:
  - until: {prompt: keep-card}
  - expect: {ixians: {card-choices: [shield, lasgun]}}
  - ixians keep-card: lasgun
  - expect: {harkonnen: {hand: [shield, karama]}}
