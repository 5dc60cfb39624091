title: Bene Gesserit whose only leader has fought in another territory still use the Voice
cites:
  - bene-gesserit.voice: rulebook p18
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, atreides: 11, harkonnen: 14}
  deal:
    hands: {bene-gesserit: [hajr], atreides: [crysknife], harkonnen: [chaumas, shield]}
steps:
  - until: {turn: 1, phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: arrakeen}
  - bene-gesserit move: {forces: 1, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - bene-gesserit fight: {in: arrakeen, against: atreides}
  - bene-gesserit plan: {leader: alia}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - bene-gesserit fight: {in: carthag, against: harkonnen}
  - bene-gesserit plan: {leader: margot-lady-fenring}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 2, phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: arrakeen}
  - bene-gesserit move: {forces: 1, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - bene-gesserit fight: {in: arrakeen, against: atreides}
  - bene-gesserit plan: {leader: mother-ramallo}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - bene-gesserit fight: {in: carthag, against: harkonnen}
  - bene-gesserit plan: {leader: princess-irulan}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 3, phase: charity, faction: bene-gesserit}
  - bene-gesserit claim-charity
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: arrakeen}
  - bene-gesserit move: {forces: 1, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - bene-gesserit fight: {in: arrakeen, against: atreides}
  - bene-gesserit plan: {leader: wanna-yueh}
  - atreides plan: {leader: thufir-hawat, dial: 1}
  - bene-gesserit fight: {in: carthag, against: harkonnen}
  - bene-gesserit voice: {must: shield}
  - harkonnen plan: {leader: feyd-rautha}
    refused: bene-gesserit.voice
