title: An ally of the Harkonnen has no use of Carthag, and an ally's city takes nothing from one's own (Advanced)
cites:
  - alliance.no-pooling: rulebook p12
  - collection.rate: rulebook p11
  - movement.ornithopters: rulebook p9
start:
  game: advanced
  factions: {emperor: 8, harkonnen: 11, guild: 14}
  deal:
    spice: [the-great-flat, red-chasm, old-gap, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: harkonnen
  - harkonnen ally: emperor
  - until: {phase: shipment, faction: emperor}
branches:
  without a city:
    - emperor ship: {forces: 2, to: the-great-flat}
    - emperor move: {forces: 2, from: the-great-flat, to: polar-sink}
      refused: [movement.on-foot, alliance.no-pooling]
    - until: mentat
    - expect:
        public: {board.the-great-flat.spice: 6}
  each with a city:
    - emperor ship: {forces: 3, to: arrakeen}
    - emperor move: {forces: 2, from: arrakeen, to: hagga-basin@13}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen move: {forces: 2, from: carthag, to: the-great-flat}
    - until: mentat
    - expect:
        public: {board.the-great-flat.spice: 4, board.hagga-basin.emperor: 2}
