title: In Basic a draft for six factions has six cards, and the second Harkonnen card comes from the deck
cites:
  - ixians.draft.harkonnen-basic: ix-tleilaxu p11
start:
  game: basic
  factions: {ixians: 8, harkonnen: 11, atreides: 14, emperor: 17, guild: 2, tleilaxu: 5}
  rulings: {ixian-draft-harkonnen: from-deck}
  deal:
    hands: {ixians: [shield], harkonnen: [lasgun, karama], atreides: [kulon], emperor: [hajr], guild: [snooper], tleilaxu: [baliset]}
steps:
  - until: {prompt: keep-card}
  - expect: {ixians: {card-choices: [shield, lasgun, kulon, hajr, snooper, baliset]}}
  - ixians keep-card: shield
  - expect: {harkonnen: {hand: [lasgun, karama]}}
