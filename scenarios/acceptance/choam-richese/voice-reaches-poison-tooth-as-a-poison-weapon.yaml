title: A Voice about poison weapons forbids or demands Poison Tooth
cites:
  - choam-richese.voice-by-name: ix-tleilaxu p11
  - bene-gesserit.voice.compliance: rulebook p18
start:
  game: [basic, advanced]
  decks: [base, choam-richese]
  factions: {emperor: 8, bene-gesserit: 11}
  deal:
    hands: {emperor: [poison-tooth]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: habbanya-sietch}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: habbanya-sietch}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: habbanya-sietch, against: bene-gesserit}
branches:
  forbidden:
    - bene-gesserit voice: {must-not: poison-weapon}
    - emperor plan: {leader: bashar, weapon: poison-tooth}
      refused: bene-gesserit.voice.compliance
  demanded:
    - bene-gesserit voice: {must: poison-weapon}
    - emperor plan: {leader: bashar}
      refused: bene-gesserit.voice.compliance
