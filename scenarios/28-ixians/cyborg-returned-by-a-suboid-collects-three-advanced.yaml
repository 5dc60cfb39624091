title: In Advanced, a Cyborg that takes a Suboid's place after a battle collects 3 spice that turn
cites:
  - ixians.cyborgs.collection: ix-tleilaxu p9
  - ixians.suboids.replace-cyborgs
start:
  game: advanced
  factions: {ixians: 8, emperor: 11}
  deal:
    spice: [the-great-flat]  # 10
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {regular: 1, elite: 1}, to: the-great-flat}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: the-great-flat}
  - until: {prompt: fight}
  - ixians fight: {in: the-great-flat, against: emperor}
  - ixians plan: {leader: ctair-pilru, dial: 2, spice: 1}
  - emperor plan: {leader: bashar}
  - ixians replace-cyborgs: 1
  - until: mentat
  - expect:
      public: {board.the-great-flat.spice: 7}
