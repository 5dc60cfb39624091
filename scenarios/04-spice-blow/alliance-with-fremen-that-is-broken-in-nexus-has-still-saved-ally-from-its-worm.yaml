title: An alliance with the Fremen that is broken in a Nexus has still saved the ally from its worm
cites:
  - fremen.ally.worm-protection: rulebook p16
  - alliance.break: rulebook p12
start:
  game: basic
  factions: {emperor: 8, fremen: 11, atreides: 14}
  deal:
    spice: [red-chasm, shai-hulud, old-gap, shai-hulud, hagga-basin]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: fremen
  - fremen ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: old-gap@9}
  - until: {turn: 3, prompt: nexus}
  - fremen break-alliance
  - until: charity
  - expect:
      public: {board.old-gap.emperor: 2}
      emperor: {tanks: 0, ally: none}
