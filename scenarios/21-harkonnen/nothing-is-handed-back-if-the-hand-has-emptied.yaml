title: The Harkonnen take nothing and hand nothing back if their victim's last card is played before they draw
cites:
  - harkonnen.special-karama: rulebook p14
start:
  game: advanced
  factions: {harkonnen: 8, atreides: 11, richese: 14}
  deal:
    hands: {harkonnen: [karama, kulon], atreides: [truthtrance]}
steps:
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen special-karama: {take: 1, from: atreides}
  - until: {prompt: semuta-drug}
  - atreides truthtrance: {ask: harkonnen, whether: {spice-at-least: 1}}
  - harkonnen answer: yes
  - until: {phase: bidding, faction: harkonnen}
  - expect:
      public: {prompt.name: bid}
      harkonnen: {hand: [kulon]}
