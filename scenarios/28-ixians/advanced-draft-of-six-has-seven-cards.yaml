title: In Advanced a draft for six factions has seven cards, both Harkonnen cards among them
cites:
  - ixians.draft.harkonnen-advanced: revised-2.3 p32
start:
  game: advanced
  factions: {ixians: 8, harkonnen: 11, atreides: 14, emperor: 17, guild: 2, tleilaxu: 5}
  rulings: {ixian-draft-harkonnen: in-draft}
  deal:
    hands: {ixians: [shield], harkonnen: [lasgun, karama], atreides: [kulon], emperor: [hajr], guild: [snooper], tleilaxu: [baliset]}
steps:
  - until: {prompt: keep-card}
  - expect: {ixians: {card-choices: [shield, lasgun, karama, kulon, hajr, snooper, baliset]}}
  - ixians keep-card: karama
  - expect: {ixians: {hand: [karama]}, harkonnen: {hand: [lasgun, shield]}}
