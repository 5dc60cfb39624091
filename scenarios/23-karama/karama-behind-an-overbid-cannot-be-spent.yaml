title: The Karama behind a standing overbid cannot be spent on something else
cites:
  - karama.overbid: revised-2.3 p14
start:
  game: advanced
  factions: {harkonnen: 8, bene-gesserit: 11, atreides: 14}
  deal:
    hands: {harkonnen: [karama, kulon], atreides: [shield]}
steps:
  - until: forces
  - bene-gesserit place: {carthag: 1}
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 11  # they have 10 spice
branches:
  not on a special power:
    - harkonnen special-karama: {take: 1, from: atreides}
      refused: karama.overbid
  not on a cancel:
    - bene-gesserit become-fighters: carthag
    - harkonnen karama: {cancel: advisor-flip}
      refused: karama.overbid
