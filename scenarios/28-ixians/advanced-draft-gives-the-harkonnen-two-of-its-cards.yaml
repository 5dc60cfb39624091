title: In Advanced the draft has one card more, and the Harkonnen get two of it and none from the deck
cites:
  - ixians.draft.harkonnen-advanced: revised-2.3 p32
start:
  game: advanced
  factions: {ixians: 8, harkonnen: 11}
  deal:
    hands: {ixians: [shield], harkonnen: [lasgun, karama]}
    treachery: [hajr, snooper, kulon]
steps:
  - until: {prompt: keep-card}
  - expect:
      ixians: {card-choices: [shield, lasgun, karama]}
      harkonnen: {hand: [], factions.ixians.card-choices: hidden}
  - ixians keep-card: lasgun
  - expect: {ixians: {hand: [lasgun]}, harkonnen: {hand: [shield, karama]}}
  - until: {prompt: put-back}
  - expect: {ixians: {card-choices: [hajr, snooper, kulon]}}
