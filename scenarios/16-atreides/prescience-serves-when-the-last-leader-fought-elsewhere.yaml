title: Atreides whose only leader has fought in another territory still use Prescience
cites:
  - atreides.prescience: rulebook p17
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {atreides: [hajr], harkonnen: [chaumas, shield], guild: [crysknife]}
steps:
  - until: storm
  - atreides dial: 14  # the storm stays clear of the three strongholds
  - guild dial: 0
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
  - atreides ship: {forces: 1, to: tueks-sietch}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: dr-wellington-yueh}
  - harkonnen plan: {leader: feyd-rautha}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides prescience: leader
  - guild disclose: guild-rep
  - guild plan: {leader: staban-tuek}
    refused: atreides.prescience
