title: Atreides with no leader left still use Prescience
cites:
  - atreides.prescience: rulebook p17
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {harkonnen: [chaumas], guild: [crysknife]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: tueks-sietch}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: battle
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: thufir-hawat}
  - guild plan: {leader: staban-tuek, weapon: crysknife}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: lady-jessica}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 2, phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: tueks-sietch}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: battle
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: gurney-halleck}
  - guild plan: {leader: staban-tuek, weapon: crysknife}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: duncan-idaho}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 3, phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: carthag}
  - until: battle
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: dr-wellington-yueh}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 4, phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: carthag}
  - until: battle
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides prescience: dial
  - harkonnen disclose: 2
  - harkonnen plan: {leader: feyd-rautha, dial: 1}
    refused: [atreides.prescience, battle.unfixed-elements]
  - expect:
      atreides: {leaders: [], battle.plans.harkonnen.dial: 2}
