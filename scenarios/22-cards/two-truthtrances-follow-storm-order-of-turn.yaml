title: Two Truthtrances follow the storm order of the turn, not the seating
cites:
  - card.truthtrance.priority: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, atreides: 14, harkonnen: 17}
  deal:
    hands: {emperor: [truthtrance], guild: [truthtrance]}
steps:
  - until: storm
  - emperor dial: 8
  - harkonnen dial: 0
  - until: revival
  - emperor truthtrance: {ask: harkonnen, whether: {spice-at-least: 1}}
  - guild truthtrance: {ask: atreides, whether: {spice-at-least: 1}}
  - expect:
      public: {order: [guild, atreides, harkonnen, emperor], prompt.factions: [atreides]}
  - atreides answer: yes
  - expect:
      public: {prompt.factions: [harkonnen]}
