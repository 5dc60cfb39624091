title: An explosion takes a token in any sector of its territory, and leaves one elsewhere hidden
cites:
  - richese.no-field.explosion: revised-2.3 p34
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, richese: 14}
  deal:
    hands: {emperor: [lasgun], atreides: [shield]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: old-gap@10}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: old-gap@10}
branches:
  another sector:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: old-gap@9}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: old-gap, against: atreides}
    - emperor plan: {leader: bashar, weapon: lasgun}
    - atreides plan: {leader: duncan-idaho, defense: shield}
    - expect:
        richese: {tanks: 5, reserves: 15, no-field: none}
  the 0:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 0, to: old-gap@11}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: old-gap, against: atreides}
    - emperor plan: {leader: bashar, weapon: lasgun}
    - atreides plan: {leader: duncan-idaho, defense: shield}
    - expect:
        richese: {tanks: 0, no-field: none, last-no-field: 0}
        public: {phase: collection}
  the next territory:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: basin}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: old-gap, against: atreides}
    - emperor plan: {leader: bashar, weapon: lasgun}
    - atreides plan: {leader: duncan-idaho, defense: shield}
    - expect:
        richese: {tanks: 0, no-field.value: 5}
