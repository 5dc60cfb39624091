title: The Atreides lose seven forces in Arrakeen, and have the Kwisatz Haderach for their battle with the Tleilaxu in Carthag
notes: Hands, traitors and Face Dancers are left open.
cites:
  - atreides.kwisatz-haderach.activation: rulebook p17
start:
  game: advanced
  factions: {atreides: 8, emperor: 11, tleilaxu: 14}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: carthag}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 5, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: arrakeen, against: emperor}
  - atreides plan: {leader: lady-jessica, dial: 3.5}
  - emperor plan: {leader: bashar}
  - atreides fight: {in: carthag, against: tleilaxu}
  - expect:
      atreides: {kwisatz-haderach: active, spice: 6}
      tleilaxu: {spice: 0}
