title: Under Cancel there is no income, no ordinary claim and no Bene Gesserit claim
cites:
  - choam.inflation.cancel: revised-2.3 p27
start:
  game: advanced
  factions: {bene-gesserit: 8, fremen: 11, choam: 14}
steps:
  - until: {prompt: charity}
  - fremen bribe: {to: bene-gesserit, spice: 3}
  - until: mentat
  - choam inflation: cancel
  - until: {turn: 2, phase: charity}
  - bene-gesserit claim-charity:
    refused: choam.inflation.cancel
  - bene-gesserit done
  - fremen claim-charity:
    refused: choam.inflation.cancel
  - until: {turn: 2, phase: bidding}
  - expect:
      bene-gesserit: {spice: 8}  # 5 + the bribe of 3
      fremen: {spice: 0}
      choam: {spice: 8}
