title: The Voice comes before Prescience when the Bene Gesserit are the aggressor
cites:
  - battle.voice-before-prescience: rulebook p23
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, atreides: 11}
  deal:
    hands: {atreides: [crysknife], bene-gesserit: [shield]}
steps:
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: arrakeen}
  - until: {prompt: fight}
  - bene-gesserit fight: {in: arrakeen, against: atreides}
branches:
  in order:
    - bene-gesserit voice: {must-not: projectile-weapon}
    - atreides prescience: defense
    - bene-gesserit disclose: shield
    - expect:
        atreides: {battle.plans.bene-gesserit.defense: shield}
  too late:
    - atreides prescience: defense
    - bene-gesserit disclose: shield
    - bene-gesserit voice: {must-not: projectile-weapon}
      refused: battle.voice-before-prescience
