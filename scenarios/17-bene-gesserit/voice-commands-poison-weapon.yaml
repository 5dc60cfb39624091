title: The Voice can demand or forbid a poison weapon, and leaves other cards free
cites:
  - bene-gesserit.voice: rulebook p18
  - bene-gesserit.voice.compliance: rulebook p18
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, harkonnen: 11}
  deal:
    hands: {harkonnen: [chaumas, crysknife]}
steps:
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: bene-gesserit}
  - bene-gesserit fight: {in: carthag, against: harkonnen}
branches:
  demanded:
    - bene-gesserit voice: {must: poison-weapon}
    - harkonnen plan: {leader: feyd-rautha}
      refused: [bene-gesserit.voice.compliance, bene-gesserit.voice]
    - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
      refused: [bene-gesserit.voice.compliance, bene-gesserit.voice]
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
    - expect:
        harkonnen: {battle.plans.harkonnen.weapon: chaumas}
  forbidden:
    - bene-gesserit voice: {must-not: poison-weapon}
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
      refused: [bene-gesserit.voice.compliance, bene-gesserit.voice]
    - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
    - expect:
        harkonnen: {battle.plans.harkonnen.weapon: crysknife}
