title: Under Double the Advanced Bene Gesserit take 4 from CHOAM
cites:
  - choam.inflation.double: revised-2.3 p27
start:
  game: advanced
  factions: {bene-gesserit: 8, choam: 11, emperor: 14}
steps:
  - until: mentat
  - choam inflation: double
  - until: {turn: 2, phase: charity, faction: bene-gesserit}
  - bene-gesserit claim-charity
  - expect:
      bene-gesserit: {spice: 9}  # 5 + 4
      choam: {spice: 16}  # 8 + 12 - 4
