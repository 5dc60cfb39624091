title: With the ruling any-revival-phase, the Kwisatz Haderach returns at any revival, as that turn's one leader
cites:
  - atreides.kwisatz-haderach.revival: rulebook p17
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  rulings: {kwisatz-haderach-revival: any-revival-phase}
  deal:
    hands: {atreides: [shield], harkonnen: [chaumas], guild: [lasgun]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: tueks-sietch}
  - atreides move: {forces: 7, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: dr-wellington-yueh}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: duncan-idaho, defense: shield, kwisatz-haderach: true}
  - guild plan: {leader: guild-rep, weapon: lasgun}
  - until: {turn: 2, phase: revival, faction: atreides}
  - expect:
      atreides: {kwisatz-haderach: dead, spice: 11}  # 10 - 1 + 2 for Arrakeen
branches:
  while three leaders live:
    - atreides revive: {leader: kwisatz-haderach}
    - expect:
        atreides: {kwisatz-haderach: active, spice: 9}
  in place of another leader:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: carthag}
    - until: {phase: battle, faction: atreides}
    - atreides fight: {in: carthag, against: harkonnen}
    - atreides plan: {leader: gurney-halleck}
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
    - until: {turn: 3, phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: carthag}
    - until: {phase: battle, faction: atreides}
    - atreides fight: {in: carthag, against: harkonnen}
    - atreides plan: {leader: thufir-hawat}
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
    - until: {turn: 4, phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: carthag}
    - until: {phase: battle, faction: atreides}
    - atreides fight: {in: carthag, against: harkonnen}
    - atreides plan: {leader: lady-jessica}
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
    - until: {turn: 5, phase: revival, faction: atreides}  # three turns of 2 income less 1 shipped
    - atreides revive: {leader: kwisatz-haderach}
    - atreides revive: {leader: dr-wellington-yueh}
      refused: revival.leader-one-per-turn
    - expect:
        atreides: {kwisatz-haderach: active, leaders: [], spice: 12}  # 11 + 3 - 2
