title: Forces that a Face Dancer sends home are not battle losses
cites:
  - face-dancers.forces-go-home
  - atreides.kwisatz-haderach.activation: rulebook p17
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, tleilaxu: 14}
  deal:
    face-dancers: [thufir-hawat, wykk, blin]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
branches:
  six lost and four sent home:
    - atreides plan: {leader: thufir-hawat, dial: 3}
    - tleilaxu face-dance: {forces: 4}
    - expect:
        atreides: {battle-losses: 6, kwisatz-haderach: inactive, tanks: 6, reserves: 14}
  seven lost and three sent home:
    - atreides plan: {leader: thufir-hawat, dial: 3.5}
    - tleilaxu face-dance: {forces: 3}
    - expect:
        atreides: {battle-losses: 7, kwisatz-haderach: active, tanks: 7, reserves: 13}
