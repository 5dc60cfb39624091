title: A card put on top is among the next turn's cards, and one put at the bottom is not
cites:
  - ixians.bidding.put-back
start:
  game: [basic, advanced]
  factions: {ixians: 8, guild: 11}
  deal:
    hands: {ixians: [kulon], guild: [baliset]}
    treachery: [lasgun, shield, snooper, hajr, chaumas, stunner]
steps:
  - until: {prompt: put-back}
branches:
  on top:
    - ixians put-back: {card: lasgun, end: top}
    - ixians bid: 1
    - guild pass
    - guild bid: 1
    - until: {turn: 2, prompt: put-back}
    - expect: {ixians: {card-choices: [lasgun, hajr, chaumas]}}
  on top, if no end is named:
    - ixians put-back: {card: lasgun}
    - ixians bid: 1
    - guild pass
    - guild bid: 1
    - until: {turn: 2, prompt: put-back}
    - expect: {ixians: {card-choices: [lasgun, hajr, chaumas]}}
  at the bottom:
    - ixians put-back: {card: lasgun, end: bottom}
    - ixians bid: 1
    - guild pass
    - guild bid: 1
    - until: {turn: 2, prompt: put-back}
    - expect: {ixians: {card-choices: [hajr, chaumas, stunner]}}
