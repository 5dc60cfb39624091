title: A Fedaykin collects as one token, and so does a Sardaukar whose faction has a city
cites:
  - collection.rate: rulebook p11
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}
  deal:
    spice: [the-great-flat]
branches:
  a Fedaykin:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: {regular: 1, elite: 2}, to: the-great-flat}
    - until: mentat
    - expect:
        public: {board.the-great-flat.spice: 4}
        fremen: {spice: 9}
  a Sardaukar with a city:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: {regular: 1, elite: 2}, to: carthag}
    - emperor move: {forces: {elite: 2}, from: carthag, to: the-great-flat}
    - until: mentat
    - expect:  # 10 - 3 + 6 + 2 of income
        public: {board.the-great-flat.spice: 4}
        emperor: {spice: 15}
