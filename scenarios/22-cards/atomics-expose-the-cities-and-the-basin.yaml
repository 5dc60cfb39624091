title: After Family Atomics this storm and later ones kill in Arrakeen, Carthag and the Imperial Basin
cites:
  - card.family-atomics.exposure: rulebook p22
start:
  game: [basic, advanced]
  factions: {emperor: 14, atreides: 17, harkonnen: 2}
  deal:
    hands: {emperor: [family-atomics]}
steps:
  - until: storm
  - atreides dial: 8
  - harkonnen dial: 0  # sector 9
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: pasty-mesa@8}
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 3, from: arrakeen, to: imperial-basin@10}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: sietch-tabr}
  - until: {turn: 2, prompt: storm-cards}
branches:
  played:
    - emperor family-atomics
    - until: spice-blow
    - expect:
        public: {board: {arrakeen.atreides: 0, imperial-basin.atreides: 0}, factions.atreides.tanks: 10}
    - until: {turn: 6, phase: spice-blow}  # the storm has reached sector 14 by now
    - expect:
        public: {board: {carthag.harkonnen: 0, sietch-tabr.harkonnen: 1}, factions.harkonnen.tanks: 10}
  not played:
    - until: {turn: 3, phase: spice-blow}
    - expect:
        public: {board: {arrakeen.atreides: 7, imperial-basin.atreides: 3, carthag.harkonnen: 10}}
