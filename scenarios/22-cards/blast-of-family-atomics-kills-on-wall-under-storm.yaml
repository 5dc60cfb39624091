title: The blast of Family Atomics kills on the Wall under the storm, and beyond the storm
cites:
  - card.family-atomics.blast: revised-2.3 p37
start:
  game: [basic, advanced]
  factions: {emperor: 14, guild: 17}
  deal:
    hands: {emperor: [family-atomics]}
    storm: [2, 2]  # as far as idle dials move it
steps:
  - until: storm
  - emperor dial: 5
  - guild dial: 0
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: shield-wall@8}
  - emperor move: {forces: 1, from: shield-wall@8, to: shield-wall@9}
  - until: {turn: 3, prompt: storm-cards}
  - expect:
      public: {storm: 8}
  - emperor family-atomics
  - expect:
      public: {board.shield-wall.emperor: 0}
      emperor: {tanks: 3}
