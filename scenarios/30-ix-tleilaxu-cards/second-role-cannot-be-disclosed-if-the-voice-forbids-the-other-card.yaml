title: Weirding Way cannot be disclosed as the defense when the Voice has forbidden the only other weapon
cites:
  - ix-tleilaxu.prescience
  - bene-gesserit.ally.voice: rulebook p18
start:
  game: basic
  factions: {harkonnen: 8, atreides: 11, bene-gesserit: 14}
  decks: [base, ix-tleilaxu]
  deal:
    hands: {harkonnen: [weirding-way, chaumas]}
    spice: [old-gap, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: bene-gesserit
  - bene-gesserit ally: atreides
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: arrakeen, against: atreides}
branches:
  the other weapon is forbidden:
    - bene-gesserit voice: {must-not: poison-weapon}
    - atreides prescience: defense
    - harkonnen disclose: weirding-way
      refused: [ix-tleilaxu.prescience, bene-gesserit.voice.compliance]
    - harkonnen disclose: none
  the other weapon is demanded:
    - bene-gesserit voice: {must: poison-weapon}
    - atreides prescience: defense
    - harkonnen disclose: weirding-way
    - expect:
        atreides: {battle.plans.harkonnen.defense: weirding-way}
