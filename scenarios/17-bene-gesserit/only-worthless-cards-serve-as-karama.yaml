title: A useful card is no Karama for the Bene Gesserit
cites:
  - bene-gesserit.worthless-as-karama: rulebook p18
start:
  game: advanced
  factions: {bene-gesserit: 8, emperor: 11}
  deal:
    hands: {bene-gesserit: [shield]}
steps:
  - until: {phase: bidding, faction: bene-gesserit}
  - bene-gesserit karama: {buy: true, with: shield}
    refused: bene-gesserit.worthless-as-karama
