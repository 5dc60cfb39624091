title: Basic Bene Gesserit cannot use a worthless card as a Karama
cites:
  - bidding.bid-limit: rulebook p8
start:
  game: basic
  factions: {bene-gesserit: 8, emperor: 11}
  deal:
    hands: {bene-gesserit: [kulon]}
steps:
  - until: {phase: bidding, faction: bene-gesserit}
  - bene-gesserit karama: {buy: true, with: kulon}
    refused: [bene-gesserit.worthless-as-karama, game.mode, karama.purchase]
  - bene-gesserit bid: 6
    refused: bidding.bid-limit
