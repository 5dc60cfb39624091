title: An ally that ends its turn in the stronghold loses those forces, though it points at the Polar Sink (Advanced)
cites:
  - mobile-stronghold.territory
  - alliance.separation-advanced: revised-2.3 p13
start:
  game: advanced
  factions: {ixians: 8, emperor: 11, atreides: 14}
  deal:
    spice: [any, any, shai-hulud]
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: polar-sink
  - until: {turn: 2, prompt: nexus}
  - ixians ally: emperor
  - emperor ally: ixians
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: polar-sink}
  - emperor move: {forces: 2, from: polar-sink, to: hidden-mobile-stronghold}
  - emperor done
  - expect:
      public:
        board.hidden-mobile-stronghold: {emperor: 0, ixians: {regular: 3, elite: 3}}
        board.polar-sink.emperor: 1
        factions.emperor.tanks: 2
