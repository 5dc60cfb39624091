title: Advanced Bene Gesserit may claim 2 spice every turn, whatever they hold
cites:
  - bene-gesserit.charity: rulebook p18
start:
  game: advanced
  factions: {bene-gesserit: 8, emperor: 11}
steps:
  - until: {phase: charity, faction: bene-gesserit}
  - bene-gesserit claim-charity
  - expect:
      bene-gesserit: {spice: 7}
  - until: {turn: 2, phase: charity, faction: bene-gesserit}
  - bene-gesserit claim-charity
  - expect:
      bene-gesserit: {spice: 9}
      emperor: {spice: 10}
