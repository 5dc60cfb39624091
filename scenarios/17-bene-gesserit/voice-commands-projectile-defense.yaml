title: The Voice can demand or forbid a Shield, and leaves other cards free
cites:
  - bene-gesserit.voice: rulebook p18
  - bene-gesserit.voice.compliance: rulebook p18
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, harkonnen: 11}
  deal:
    hands: {harkonnen: [shield, snooper]}
steps:
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: bene-gesserit}
  - bene-gesserit fight: {in: carthag, against: harkonnen}
branches:
  demanded:
    - bene-gesserit voice: {must: projectile-defense}
    - harkonnen plan: {leader: feyd-rautha}
      refused: [bene-gesserit.voice.compliance, bene-gesserit.voice]
    - harkonnen plan: {leader: feyd-rautha, defense: snooper}
      refused: [bene-gesserit.voice.compliance, bene-gesserit.voice]
    - harkonnen plan: {leader: feyd-rautha, defense: shield}
    - expect:
        harkonnen: {battle.plans.harkonnen.defense: shield}
  forbidden:
    - bene-gesserit voice: {must-not: projectile-defense}
    - harkonnen plan: {leader: feyd-rautha, defense: shield}
      refused: [bene-gesserit.voice.compliance, bene-gesserit.voice]
    - harkonnen plan: {leader: feyd-rautha, defense: snooper}
    - expect:
        harkonnen: {battle.plans.harkonnen.defense: snooper}
