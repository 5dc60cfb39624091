title: The forces that survive a battle on spice collect it, and those that fell do not
cites:
  - collection.rate: rulebook p11
  - collection.remainder: rulebook p11
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11}
  deal:
    spice: [the-great-flat]
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 4, to: the-great-flat}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: the-great-flat}
  - until: {prompt: fight}
  - fremen fight: {in: the-great-flat, against: emperor}
  - emperor plan: {leader: bashar}
branches:
  some survive:
    - fremen plan: {leader: stilgar, dial: 1}
    - until: mentat
    - expect:
        public: {board.the-great-flat.spice: 4}
        fremen: {spice: 9}
        emperor: {spice: 4}
  none does:
    - fremen plan: {leader: stilgar, dial: 4}
    - until: mentat
    - expect:
        public: {board.the-great-flat.spice: 10}
        fremen: {spice: 3}
        emperor: {spice: 4}
