title: A defender's losses wake the Kwisatz Haderach, and reviving them does not put it back to sleep
cites:
  - atreides.kwisatz-haderach.activation: rulebook p17
start:
  game: advanced
  factions: {emperor: 8, atreides: 11}
  deal:
    hands: {atreides: [tleilaxu-ghola]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: battle
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: hasimir-fenring}
  - atreides plan: {leader: dr-wellington-yueh}
  - expect:
      atreides: {tanks: 10, battle-losses: 10, kwisatz-haderach: active}
  - atreides tleilaxu-ghola: {forces: 5}
  - until: {turn: 2, phase: revival, faction: atreides}
  - atreides revive: {forces: 3}
  - until: {turn: 3, phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: arrakeen}
  - until: battle
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: caid}
  - atreides plan: {leader: duncan-idaho, kwisatz-haderach: true}
  - expect:
      atreides: {battle.winner: atreides, tanks: 2, kwisatz-haderach: active}
