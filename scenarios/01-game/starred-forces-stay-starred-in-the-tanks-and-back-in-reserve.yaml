title: Sardaukar that a worm or the storm takes are still Sardaukar in the tanks, and when revived beside ordinary forces
cites:
  - components.forces
  - revival.to-reserves: rulebook p9
start:
  game: advanced
  factions: {emperor: 8, atreides: 11}
  deal:
    spice: [red-chasm, broken-land, shai-hulud]
    storm: [1]
steps:
  - until: {phase: shipment, faction: emperor}
branches:
  a worm:
    - emperor ship: {forces: {regular: 1, elite: 2}, to: red-chasm}
    - until: {turn: 2, prompt: nexus}
    - expect:
        emperor: {tanks: {regular: 1, elite: 2}, reserves: {regular: 14, elite: 3}, board.red-chasm.emperor: 0}
    - until: {phase: revival, faction: emperor}
    - emperor revive: {forces: {regular: 1, elite: 1}}
    - expect:
        emperor: {tanks: {elite: 1}, reserves: {regular: 15, elite: 4}}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: {elite: 4}, to: carthag}
    - expect:
        public: {board.carthag.emperor: {elite: 4}}
  the storm:
    - emperor ship: {forces: {regular: 2, elite: 1}, to: meridian@2}
    - until: {turn: 2, prompt: nexus}
    - expect:
        emperor: {tanks: {regular: 2, elite: 1}, reserves: {regular: 13, elite: 4}, board.meridian.emperor: 0}
    - until: {phase: revival, faction: emperor}
    - emperor revive: {forces: {regular: 2, elite: 1}}
    - expect:
        emperor: {tanks: 0, reserves: {regular: 15, elite: 5}}
