title: The Voice can demand or forbid a projectile weapon, and leaves other cards free
cites:
  - bene-gesserit.voice: rulebook p18
  - bene-gesserit.voice.compliance: rulebook p18
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, harkonnen: 11}
  deal:
    hands: {harkonnen: [stunner, lasgun]}
steps:
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: bene-gesserit}
  - bene-gesserit fight: {in: carthag, against: harkonnen}
branches:
  demanded:
    - bene-gesserit voice: {must: projectile-weapon}
    - harkonnen plan: {leader: feyd-rautha}
      refused: [bene-gesserit.voice.compliance, bene-gesserit.voice]
    - harkonnen plan: {leader: feyd-rautha, weapon: lasgun}
      refused: [bene-gesserit.voice.compliance, bene-gesserit.voice]
    - harkonnen plan: {leader: feyd-rautha, weapon: stunner}
    - expect:
        harkonnen: {battle.plans.harkonnen.weapon: stunner}
  forbidden:
    - bene-gesserit voice: {must-not: projectile-weapon}
    - harkonnen plan: {leader: feyd-rautha, weapon: stunner}
      refused: [bene-gesserit.voice.compliance, bene-gesserit.voice]
    - harkonnen plan: {leader: feyd-rautha, weapon: lasgun}
    - expect:
        harkonnen: {battle.plans.harkonnen.weapon: lasgun}
