title: The Voice reaches every projectile weapon, and any one of them obeys it
cites:
  - bene-gesserit.voice: rulebook p18
  - bene-gesserit.voice.compliance: rulebook p18
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, bene-gesserit: 11}
  deal:
    hands: {harkonnen: [maula-pistol, slip-tip]}
    treachery: [crysknife, any, lasgun]
steps:
  - until: {phase: bidding, faction: harkonnen}
  - harkonnen bid: 1
  - bene-gesserit pass
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, to: carthag}
  - until: battle
  - harkonnen fight: {in: carthag, against: bene-gesserit}
branches:
  forbidden:
    - bene-gesserit voice: {must-not: projectile-weapon}
    - harkonnen plan: {leader: feyd-rautha, weapon: maula-pistol}
      refused: bene-gesserit.voice.compliance
    - harkonnen plan: {leader: feyd-rautha, weapon: slip-tip}
      refused: bene-gesserit.voice.compliance
    - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
      refused: bene-gesserit.voice.compliance
  obeyed with Slip Tip:
    - bene-gesserit voice: {must: projectile-weapon}
    - harkonnen plan: {leader: feyd-rautha}
      refused: bene-gesserit.voice.compliance
    - harkonnen plan: {leader: feyd-rautha, weapon: slip-tip}
  the Lasgun is no poison weapon:
    - bene-gesserit voice: {must-not: poison-weapon}
    - harkonnen plan: {leader: feyd-rautha, weapon: lasgun}
    - expect:
        harkonnen: {battle.plans.harkonnen.weapon: lasgun}
  nor does it have to stand in for one:
    - bene-gesserit voice: {must: poison-weapon}
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        harkonnen: {battle.plans.harkonnen.weapon: none}
