title: Bene Gesserit with no leader left still use the Voice
cites:
  - bene-gesserit.voice: rulebook p18
  - bene-gesserit.voice.compliance: rulebook p18
start:
  game: basic
  factions: {bene-gesserit: 8, atreides: 11, harkonnen: 14}
  deal:
    hands: {atreides: [crysknife], harkonnen: [chaumas, shield]}
steps:
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: arrakeen}
  - bene-gesserit move: {forces: 1, from: arrakeen, to: carthag}
  - until: battle
  - bene-gesserit fight: {in: arrakeen, against: atreides}
  - bene-gesserit plan: {leader: alia}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - bene-gesserit fight: {in: carthag, against: harkonnen}
  - bene-gesserit plan: {leader: wanna-yueh}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 2, phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: arrakeen}
  - bene-gesserit move: {forces: 1, from: arrakeen, to: carthag}
  - until: battle
  - bene-gesserit fight: {in: arrakeen, against: atreides}
  - bene-gesserit plan: {leader: princess-irulan}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - bene-gesserit fight: {in: carthag, against: harkonnen}
  - bene-gesserit plan: {leader: margot-lady-fenring}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 3, phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, to: arrakeen}
  - bene-gesserit move: {forces: 1, from: polar-sink, to: carthag}
  - until: battle
  - bene-gesserit fight: {in: arrakeen, against: atreides}
  - bene-gesserit plan: {leader: mother-ramallo}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - bene-gesserit fight: {in: carthag, against: harkonnen}
  - bene-gesserit voice: {must: projectile-defense}
  - harkonnen plan: {leader: feyd-rautha}
    refused: bene-gesserit.voice.compliance
  - expect:
      bene-gesserit: {leaders: [], spice: 0}
