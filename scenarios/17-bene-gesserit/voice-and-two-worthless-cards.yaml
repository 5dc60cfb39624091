title: One worthless card in either slot obeys the Voice, and a ban covers both slots and every such card
cites:
  - bene-gesserit.voice.compliance: rulebook p18
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, bene-gesserit: 11}
  deal:
    hands: {harkonnen: [jubba-cloak, la-la-la]}
    treachery: [trip-to-gamont, any, chaumas]
steps:
  - until: {phase: bidding, faction: harkonnen}
  - harkonnen bid: 1
  - bene-gesserit pass
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, to: carthag}
  - until: battle
  - harkonnen fight: {in: carthag, against: bene-gesserit}
branches:
  in the defense slot:
    - bene-gesserit voice: {must: worthless}
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
      refused: bene-gesserit.voice.compliance
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas, defense: la-la-la}
  in both slots:
    - bene-gesserit voice: {must: worthless}
    - harkonnen plan: {leader: feyd-rautha, weapon: jubba-cloak, defense: la-la-la}
    - expect:
        harkonnen: {battle.plans.harkonnen.defense: la-la-la}
  forbidden:
    - bene-gesserit voice: {must-not: worthless}
    - harkonnen plan: {leader: feyd-rautha, weapon: jubba-cloak}
      refused: bene-gesserit.voice.compliance
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas, defense: la-la-la}
      refused: bene-gesserit.voice.compliance
    - harkonnen plan: {leader: feyd-rautha, weapon: trip-to-gamont}
      refused: bene-gesserit.voice.compliance
  a worthless card is no Shield:
    - bene-gesserit voice: {must: projectile-defense}
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        harkonnen: {battle.plans.harkonnen.defense: none}
  no Cheap Hero to play:
    - bene-gesserit voice: {must: cheap-hero}
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        harkonnen: {battle.plans.harkonnen.leader: feyd-rautha}
