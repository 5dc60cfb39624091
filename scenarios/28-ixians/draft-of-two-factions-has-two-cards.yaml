title: With two factions the Ixians choose from two cards, and their rival gets the other
cites:
  - ixians.draft: ix-tleilaxu p8
start:
  game: [basic, advanced]
  factions: {guild: 8, ixians: 11}
  deal:
    hands: {ixians: [shield], guild: [lasgun]}
steps:
  - until: {prompt: keep-card}
  - expect:
      ixians: {card-choices: [shield, lasgun]}
branches:
  they keep the first:
    - ixians keep-card: shield
    - expect: {ixians: {hand: [shield]}, guild: {hand: [lasgun]}, public: {discards.size: 0}}
  they keep the second:
    - ixians keep-card: lasgun
    - expect: {ixians: {hand: [lasgun]}, guild: {hand: [shield]}, public: {discards.size: 0}}
