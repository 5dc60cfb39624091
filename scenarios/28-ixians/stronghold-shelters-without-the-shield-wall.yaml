title: With the Shield Wall destroyed, the storm sweeps the Imperial Basin and spares the stronghold that points at it
cites:
  - mobile-stronghold.shelter: ix-tleilaxu p9
  - card.family-atomics.exposure: rulebook p22
start:
  game: [basic, advanced]
  factions: {ixians: 11, emperor: 14}
  deal:
    hands: {emperor: [family-atomics]}
steps:
  - until: {prompt: dial}
  - ixians dial: 7
  - emperor dial: 0  # 1 + 7 = 8
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: imperial-basin@9
  - until: {phase: shipment, faction: ixians}
  - ixians move: {forces: 2, from: hidden-mobile-stronghold, to: imperial-basin@9}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: false-wall-east@9}
  - until: {turn: 2, prompt: storm-cards}
  - emperor family-atomics
  - until: spice-blow
  - expect:
      public: {shield-wall: destroyed, board.hidden-mobile-stronghold.ixians: {regular: 1, elite: 3}, factions.ixians.tanks: 2}
