title: The Voice reaches every poison weapon, and any one of them obeys it
cites:
  - bene-gesserit.voice: rulebook p18
  - bene-gesserit.voice.compliance: rulebook p18
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, bene-gesserit: 11}
  deal:
    hands: {harkonnen: [chaumurky, ellaca-drug]}
    treachery: [gom-jabbar, any, maula-pistol]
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
    - bene-gesserit voice: {must-not: poison-weapon}
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumurky}
      refused: bene-gesserit.voice.compliance
    - harkonnen plan: {leader: feyd-rautha, weapon: ellaca-drug}
      refused: bene-gesserit.voice.compliance
    - harkonnen plan: {leader: feyd-rautha, weapon: gom-jabbar}
      refused: bene-gesserit.voice.compliance
    - harkonnen plan: {leader: feyd-rautha, weapon: maula-pistol}
  obeyed with Gom Jabbar:
    - bene-gesserit voice: {must: poison-weapon}
    - harkonnen plan: {leader: feyd-rautha, weapon: maula-pistol}
      refused: bene-gesserit.voice.compliance
    - harkonnen plan: {leader: feyd-rautha, weapon: gom-jabbar}
  obeyed with Ellaca Drug:
    - bene-gesserit voice: {must: poison-weapon}
    - harkonnen plan: {leader: feyd-rautha, weapon: ellaca-drug}
    - expect:
        harkonnen: {battle.plans.harkonnen.weapon: ellaca-drug}
