title: A side whose only leader is a Cheap Hero obeys the Voice
cites:
  - bene-gesserit.voice.compliance: rulebook p18
start:
  game: [basic, advanced]
  factions: {atreides: 5, harkonnen: 8, bene-gesserit: 11, guild: 14}
  deal:
    hands: {atreides: [cheap-hero], harkonnen: [chaumas, hajr], guild: [crysknife]}
    treachery: [shield]
steps:
  - until: storm
  - atreides dial: 14  # the storm stays clear of the three strongholds
  - guild dial: 0
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {turn: 1, phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: tueks-sietch}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: thufir-hawat}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: lady-jessica}
  - guild plan: {leader: staban-tuek, weapon: crysknife}
  - until: {turn: 2, phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: tueks-sietch}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: gurney-halleck}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: duncan-idaho}
  - guild plan: {leader: staban-tuek, weapon: crysknife}
  - until: {turn: 3, phase: shipment, faction: atreides}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, to: arrakeen}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: dr-wellington-yueh}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - atreides fight: {in: arrakeen, against: bene-gesserit}
branches:
  a card is demanded:
    - bene-gesserit voice: {must: shield}
    - atreides plan: {leader: cheap-hero}
      refused: bene-gesserit.voice.compliance
    - atreides plan: {leader: cheap-hero, defense: shield}
  a card is forbidden:
    - bene-gesserit voice: {must-not: shield}
    - atreides plan: {leader: cheap-hero, defense: shield}
      refused: bene-gesserit.voice.compliance
