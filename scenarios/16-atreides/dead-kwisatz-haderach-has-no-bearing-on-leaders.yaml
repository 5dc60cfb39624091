title: A dead Kwisatz Haderach neither stands in for a fifth dead leader nor holds the five back
cites:
  - atreides.kwisatz-haderach.revival: rulebook p17
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {atreides: [shield], harkonnen: [chaumas, lasgun], guild: [crysknife]}
steps:
  - until: storm
  - atreides dial: 17
  - guild dial: 0  # sector 18, which keeps the storm off Tuek's Sietch whether cards or dials move it
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: tueks-sietch}
  - atreides move: {forces: 7, from: arrakeen, to: carthag}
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
  - atreides plan: {leader: duncan-idaho, defense: shield, kwisatz-haderach: true}
  - harkonnen plan: {leader: umman-kudu, weapon: lasgun}
  - until: {turn: 3, phase: revival, faction: atreides}
branches:
  four dead:
    - atreides revive: {leader: duncan-idaho}
      refused: revival.leader-eligibility
    - atreides revive: {leader: kwisatz-haderach}
    - expect:
        atreides: {kwisatz-haderach: active, leaders: [dr-wellington-yueh]}
  five dead:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: tueks-sietch}
    - until: battle
    - atreides fight: {in: tueks-sietch, against: guild}
    - atreides plan: {leader: dr-wellington-yueh}
    - guild plan: {leader: staban-tuek, weapon: crysknife}
    - until: {turn: 4, phase: revival, faction: atreides}
    - atreides revive: {leader: duncan-idaho}
    - expect:
        atreides: {kwisatz-haderach: dead, leaders: [duncan-idaho]}
