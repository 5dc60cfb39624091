title: The better rate needs the city at the moment of collection
cites:
  - collection.rate: rulebook p11
start:
  game: basic
  factions: {atreides: 8, emperor: 11}
  deal:
    spice: [old-gap]
steps:
  - until: {phase: shipment, faction: atreides}
branches:
  the city is kept:
    - atreides move: {forces: 1, from: arrakeen, to: old-gap@10}
    - until: mentat
    - expect:
        atreides: {spice: 13, board.old-gap.spice: 3}
  the city is lost in battle:
    - atreides move: {forces: 1, from: arrakeen, to: old-gap@10}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - until: {phase: battle, faction: atreides}
    - atreides fight: {in: arrakeen, against: emperor}
    - atreides plan: {leader: duncan-idaho}
    - emperor plan: {leader: hasimir-fenring}
    - until: mentat
    - expect:
        atreides: {spice: 12, board.old-gap.spice: 4}
