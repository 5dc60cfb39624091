title: The Voice is an alliance ability in their ally's battle, and their own advantage in their own
cites:
  - bene-gesserit.voice: rulebook p18
  - bene-gesserit.ally.voice: rulebook p18
  - alliance.abilities: rulebook p12
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, harkonnen: 14}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud, old-gap]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: bene-gesserit
  - bene-gesserit ally: emperor
branches:
  the ally's battle:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: carthag}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: carthag, against: harkonnen}
    - bene-gesserit voice: {must-not: poison-weapon}
    - until: {prompt: plan}
      applies: [bene-gesserit.ally.voice, alliance.abilities]
    - expect:
        harkonnen: {battle.voice: {must-not: poison-weapon}}
  their own battle:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 2, to: carthag}
    - until: {phase: battle, faction: bene-gesserit}
    - bene-gesserit fight: {in: carthag, against: harkonnen}
    - bene-gesserit voice: {must-not: poison-weapon}
    - until: {prompt: plan}
      applies: [bene-gesserit.voice]
      without: [bene-gesserit.ally.voice, alliance.abilities]
    - expect:
        harkonnen: {battle.voice: {must-not: poison-weapon}}
