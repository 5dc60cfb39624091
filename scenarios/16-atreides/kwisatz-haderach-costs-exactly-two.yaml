title: Reviving the Kwisatz Haderach takes exactly two spice and no force revival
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
  - until: {turn: 3, phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: tueks-sietch}
  - until: battle
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: dr-wellington-yueh}
  - guild plan: {leader: staban-tuek, weapon: crysknife}
  # All five leaders are dead, and eleven forces. Three turns of 2 income less 1 shipped make 10 + 3.
  - until: {turn: 4, phase: revival, faction: atreides}
  - expect:
      atreides: {spice: 13, kwisatz-haderach: dead}
branches:
  with one spice:
    - atreides bribe: {to: harkonnen, spice: 12}
    - atreides revive: {leader: kwisatz-haderach}
      refused: [atreides.kwisatz-haderach.revival, revival.leader-cost]
  with two spice:
    - atreides bribe: {to: harkonnen, spice: 11}
    - atreides revive: {leader: kwisatz-haderach}
    - expect:
        atreides: {spice: 0, kwisatz-haderach: active}
  beside three forces:
    - atreides revive: {forces: 3}
    - atreides revive: {leader: kwisatz-haderach}
    - expect:
        atreides: {spice: 9, tanks: 8, kwisatz-haderach: active}
  a turn later:
    - until: {turn: 5, phase: revival, faction: atreides}
    - expect:
        atreides: {kwisatz-haderach: dead}
    - atreides revive: {leader: kwisatz-haderach}
    - expect:
        atreides: {spice: 13, kwisatz-haderach: active}
