title: Baliset keeps advisors out of a stronghold that CHOAM shares with another faction
cites:
  - choam.worthless.baliset: choam-richese p7
start:
  game: advanced
  factions: {choam: 8, bene-gesserit: 11, atreides: 14, harkonnen: 17}
  deal:
    hands: {choam: [baliset]}
steps:
  - until: forces
  - bene-gesserit place: {carthag: 1}
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: imperial-basin@10}
  - bene-gesserit accompany: imperial-basin@10
  - until: {turn: 1, phase: shipment, faction: bene-gesserit}
  - until: {turn: 2, phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: arrakeen}
  - choam baliset: {against: bene-gesserit, in: arrakeen}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit move: {forces: 1, from: imperial-basin@10, to: arrakeen}
    refused: choam.worthless.baliset
