title: Nothing is played between the Harkonnen taking cards and handing them back, even while Semuta Drug may answer the Karama
cites:
  - harkonnen.special-karama: rulebook p14
start:
  game: advanced
  factions: {harkonnen: 8, atreides: 11, richese: 14}
  deal:
    hands: {harkonnen: [karama, truthtrance], atreides: [truthtrance]}
steps:
  - until: bidding
  - harkonnen truthtrance: {ask: atreides, whether: {spice-at-least: 1}}
  - atreides answer: yes
  - until: {prompt: cache-auction}
  - harkonnen special-karama: {take: 1, from: atreides}
  - until: {prompt: semuta-drug}
branches:
  the taken card cannot be played:
    - harkonnen truthtrance: {ask: atreides, whether: {spice-at-least: 1}}
      refused: [harkonnen.special-karama, card.truthtrance]
