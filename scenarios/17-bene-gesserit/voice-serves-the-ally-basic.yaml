title: The Bene Gesserit may use the Voice in their ally's battle, and in no stranger's (Basic)
cites:
  - bene-gesserit.ally.voice: rulebook p18
start:
  game: basic
  factions: {emperor: 8, harkonnen: 11, bene-gesserit: 14}
  deal:
    hands: {harkonnen: [crysknife, shield]}
    spice: [red-chasm, shai-hulud, old-gap]
branches:
  allied:
    - until: {turn: 2, prompt: nexus}
    - emperor ally: bene-gesserit
    - bene-gesserit ally: emperor
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: carthag}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: carthag, against: harkonnen}
    - bene-gesserit voice: {must-not: projectile-weapon}
    - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
      refused: [bene-gesserit.voice.compliance, bene-gesserit.ally.voice, bene-gesserit.voice]
    - harkonnen plan: {leader: feyd-rautha}
  not allied:
    - until: {turn: 2, prompt: nexus}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: carthag}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: carthag, against: harkonnen}
    - bene-gesserit voice: {must-not: projectile-weapon}
      refused: [bene-gesserit.voice, bene-gesserit.ally.voice]
