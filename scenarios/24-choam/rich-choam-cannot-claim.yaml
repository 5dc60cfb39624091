title: CHOAM cannot claim charity once its income has been paid
cites:
  - choam.own-claim: rulebook p8
start:
  game: advanced
  factions: {fremen: 8, choam: 11, atreides: 14}
  deal:
    hands: {choam: [kulon], atreides: [karama], fremen: [lasgun]}
steps:
  - until: {phase: charity, faction: choam}
  - choam claim-charity:
    refused: choam.own-claim
