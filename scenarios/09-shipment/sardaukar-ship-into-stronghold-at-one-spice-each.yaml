title: Sardaukar ship into a stronghold at one spice each, and all move as far as other forces
cites:
  - shipment.cost: rulebook p9
  - shipment.then-move: rulebook p9
  - movement.ornithopters-on-arrival: faq-2020 p9
  - movement.one-group: rulebook p9
start:
  game: advanced
  factions: {emperor: 8, guild: 11}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {regular: 2, elite: 5}, to: carthag}
  - expect:
      emperor: {spice: 3}
      guild: {spice: 12}
  - emperor move: {forces: {regular: 1, elite: 4}, from: carthag, to: harg-pass@4}
  - expect:
      public: {board.carthag.emperor: {regular: 1, elite: 1}, board.harg-pass.emperor: {regular: 1, elite: 4}}
      emperor: {spice: 3}
