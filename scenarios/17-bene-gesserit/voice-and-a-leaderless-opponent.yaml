title: A side with no leader ignores an order to play a card, unless a Cheap Hero lets it obey
cites:
  - bene-gesserit.voice.compliance: rulebook p18
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, harkonnen: 14, bene-gesserit: 17}
  deal:
    hands: {emperor: [shield], atreides: [crysknife], harkonnen: [chaumas, kulon]}
    treachery: [cheap-hero]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - emperor move: {forces: 1, from: arrakeen, to: carthag}
  - until: battle
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: hasimir-fenring}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: captain-aramsham}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - emperor move: {forces: 1, from: arrakeen, to: carthag}
  - until: battle
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: burseg}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: caid}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 3, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: battle
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {turn: 4, phase: storm}
  - until: {phase: bidding, faction: emperor}
branches:
  no Cheap Hero:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: habbanya-sietch}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 1, to: habbanya-sietch}
    - until: battle
    - emperor fight: {in: habbanya-sietch, against: bene-gesserit}
    - bene-gesserit voice: {must: projectile-defense}
    - emperor plan: {dial: 0}
    - bene-gesserit plan: {leader: alia}
    - expect:
        emperor: {battle.winner: bene-gesserit, hand: [shield]}
  a Cheap Hero can carry the card:
    - emperor bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: habbanya-sietch}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 1, to: habbanya-sietch}
    - until: battle
    - emperor fight: {in: habbanya-sietch, against: bene-gesserit}
    - bene-gesserit voice: {must: projectile-defense}
    - emperor plan: {leader: cheap-hero}
      refused: bene-gesserit.voice.compliance
    - emperor plan: {leader: cheap-hero, defense: shield}
  the Cheap Hero must be played, though forbidden:
    - emperor bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: habbanya-sietch}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 1, to: habbanya-sietch}
    - until: battle
    - emperor fight: {in: habbanya-sietch, against: bene-gesserit}
    - bene-gesserit voice: {must-not: cheap-hero}
    - emperor plan: {dial: 0}
      refused: battle.leader-required
    - emperor plan: {leader: cheap-hero}
