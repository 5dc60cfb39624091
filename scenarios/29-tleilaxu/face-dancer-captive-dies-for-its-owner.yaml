title: A captive who wins for the Harkonnen and is a Face Dancer goes to the Tanks for its owner, and the Harkonnen's forces go home
cites:
  - face-dancers.leader-dies
  - face-dancers.forces-go-home
start:
  game: advanced
  factions: {harkonnen: 8, atreides: 11, emperor: 14, tleilaxu: 17}
  deal:
    face-dancers: [thufir-hawat, wykk, blin]
    blind: [thufir-hawat]
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: arrakeen}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: arrakeen, against: atreides}
  - harkonnen plan: {leader: feyd-rautha}
  - atreides plan: {leader: duncan-idaho}
  - harkonnen capture
  - harkonnen captive: keep
  - harkonnen fight: {in: carthag, against: emperor}
  - harkonnen plan: {leader: thufir-hawat}
  - emperor plan: {leader: bashar}
branches:
  revealed:
    - tleilaxu face-dance
    - until: collection
    - expect:
        harkonnen: {captives: [], dead-leaders: [], reserves: 19, spice: 9}
        atreides: {dead-leaders: [thufir-hawat], leaders: [lady-jessica, gurney-halleck, duncan-idaho, dr-wellington-yueh], reserves: 10}
        emperor: {factions.atreides.dead-leaders: [thufir-hawat]}
  not revealed:
    - until: collection
    - expect:
        harkonnen: {captives: [], reserves: 9}
        atreides: {dead-leaders: [], leaders: [thufir-hawat, lady-jessica, gurney-halleck, duncan-idaho, dr-wellington-yueh]}
