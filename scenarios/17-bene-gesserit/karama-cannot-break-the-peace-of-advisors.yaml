title: A cancel aimed at advisors staying out of a battle is refused under the immunity
cites:
  - karama.immune.unlisted
start:
  game: advanced
  factions: {atreides: 8, bene-gesserit: 11}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: {prompt: place}
  - bene-gesserit place: {arrakeen: 1}
  - until: battle
  - atreides karama: {cancel: advisor-flip}
    refused: karama.immune.unlisted
