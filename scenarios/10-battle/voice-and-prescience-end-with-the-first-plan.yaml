title: Once a plan is committed it is too late for the Voice, Prescience and the special Karama
cites:
  - bene-gesserit.voice: rulebook p18
  - atreides.prescience: rulebook p17
  - atreides.special-karama: rulebook p14
start:
  game: advanced
  factions: {atreides: 8, bene-gesserit: 11}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: arrakeen, against: bene-gesserit}
  - atreides plan: {leader: thufir-hawat}
  - bene-gesserit voice: {must-not: projectile-weapon}
    refused: bene-gesserit.voice
  - atreides prescience: leader
    refused: atreides.prescience
  - atreides special-karama: {see: bene-gesserit}
    refused: atreides.special-karama
