title: Playing one of two copies of a card discards that one only
cites:
  - card.discard-after-use: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11}
  deal:
    hands: {harkonnen: [truthtrance, truthtrance]}
steps:
  - until: revival
  - harkonnen truthtrance: {ask: guild, whether: {spice-at-least: 1}}
  - guild answer: yes
  - expect:
      public: {discards.size: 1, discards.treachery: truthtrance}
      harkonnen: {hand: [truthtrance]}
