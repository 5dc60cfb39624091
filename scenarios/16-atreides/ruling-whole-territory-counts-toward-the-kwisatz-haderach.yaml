title: Under whole-territory the forces that a defeat takes beyond the storm count toward the Kwisatz Haderach
cites:
  - atreides.kwisatz-haderach.activation: rulebook p17
start:
  game: advanced
  factions: {emperor: 11, atreides: 8}
  rulings: {losses-across-storm: whole-territory}
steps:
  - until: storm
  - emperor dial: 5
  - atreides dial: 0  # sector 6
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: pasty-mesa@5}
  - atreides move: {forces: 4, from: arrakeen, to: pasty-mesa@8}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: pasty-mesa@5}
  - until: battle
  - atreides fight: {in: pasty-mesa, against: emperor}
  - atreides plan: {leader: duncan-idaho}
  - emperor plan: {leader: hasimir-fenring}
  - expect:
      atreides: {tanks: 7, battle-losses: 7, kwisatz-haderach: active}
