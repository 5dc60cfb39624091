title: Family Atomics need a force of the player's own, and its blast does not spare the ally (Basic)
cites:
  - card.family-atomics.condition: rulebook p22
  - card.family-atomics.blast: revised-2.3 p37
start:
  game: basic
  factions: {emperor: 11, fremen: 14, guild: 17}
  turns: 3
  deal:
    hands: {emperor: [family-atomics]}
    spice: [broken-land, shai-hulud]
steps:
  - until: forces
  - fremen place: {false-wall-south@5: 10}
  - until: {turn: 2, prompt: nexus}
  - emperor ally: fremen
  - fremen ally: emperor
  - until: {phase: shipment, faction: emperor}
branches:
  only the ally is near:
    - until: {phase: shipment, faction: fremen}
    - fremen move: {forces: 5, from: false-wall-south@5, to: shield-wall@8}
    - until: {turn: 3, prompt: storm-cards}
    - emperor family-atomics:
      refused: card.family-atomics.condition
  the ally is on the Wall, in the last turn:
    - emperor ship: {forces: 1, to: hole-in-the-rock}
    - until: {phase: shipment, faction: fremen}
    - fremen move: {forces: 5, from: false-wall-south@5, to: shield-wall@8}
    - until: {turn: 3, prompt: storm-cards}
    - emperor family-atomics
    - expect:
        public: {board.shield-wall.fremen: 0, board.hole-in-the-rock.emperor: 1}
        fremen: {tanks: 5}
