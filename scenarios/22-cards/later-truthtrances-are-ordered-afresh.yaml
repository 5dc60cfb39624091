title: Two Truthtrances played together go in storm order even after an earlier question that turn
cites:
  - card.truthtrance.priority: faq-2020 p8
  - card.truthtrance.unknown: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, atreides: 14, harkonnen: 17}
  deal:
    hands: {emperor: [truthtrance], guild: [truthtrance]}
steps:
  - until: {phase: shipment, faction: emperor}
  - guild truthtrance: {ask: atreides, text: "Will the Emperor ship this turn?"}
  - atreides answer: unknown
    without: [card.truthtrance.priority]  # a lone question has no order
  - guild truthtrance: {ask: atreides, whether: {spice-at-least: 1}}
  - emperor truthtrance: {ask: harkonnen, whether: {spice-at-least: 1}}
  - expect:
      public: {prompt: {name: answer, factions: [harkonnen]}}
  - harkonnen answer: yes
    applies: [card.truthtrance.priority]
  - expect:
      public: {prompt: {name: answer, factions: [atreides]}}
