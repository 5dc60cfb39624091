title: Basic Bene Gesserit get no charity while they hold 2 spice or more
cites:
  - charity.claim: rulebook p8
start:
  game: basic
  factions: {bene-gesserit: 8, emperor: 11}
steps:
  - until: {phase: charity, faction: bene-gesserit}
  - bene-gesserit claim-charity:
    refused: charity.claim
