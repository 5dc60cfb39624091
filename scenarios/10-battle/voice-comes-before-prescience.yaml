title: The Voice is given before Prescience is asked, and cannot follow it
cites:
  - battle.voice-before-prescience: rulebook p23
start:
  game: [basic, advanced]
  factions: {atreides: 8, bene-gesserit: 11}
  deal:
    hands: {atreides: [crysknife], bene-gesserit: [shield]}
steps:
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: arrakeen, against: bene-gesserit}
branches:
  in order:
    - bene-gesserit voice: {must-not: projectile-weapon}
    - until: {prompt: prescience}
    - atreides prescience: defense
    - bene-gesserit disclose: shield
    - expect:
        atreides: {prompt.name: plan, battle.plans.bene-gesserit.defense: shield}
  too late:
    - atreides prescience: defense
    - bene-gesserit disclose: shield
    - bene-gesserit voice: {must-not: projectile-weapon}
      refused: battle.voice-before-prescience
    - atreides plan: {leader: thufir-hawat, weapon: crysknife}
