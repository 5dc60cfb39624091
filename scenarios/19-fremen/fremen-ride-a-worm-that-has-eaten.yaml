title: A worm that takes the spice and a rival's forces leaves the Fremen, who ride it and still move that turn
cites:
  - fremen.worm-ride: rulebook p16
  - fremen.worm-immunity: rulebook p16
start:
  game: basic
  factions: {fremen: 8, guild: 11, emperor: 14}
  deal:
    spice: [cielago-north, shai-hulud]
    hands: {emperor: [weather-control]}
steps:
  - until: storm
  - fremen dial: 1
  - emperor dial: 0  # sector 2, between the two groups
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 6, to: polar-sink}
  - fremen move: {forces: 6, from: polar-sink, to: cielago-north@1}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: cielago-north@3}
  - until: {turn: 2, prompt: storm-cards}
  - expect:
      public: {board.cielago-north.spice: 6}  # 8 - 2
  - emperor weather-control: 0
  - until: {prompt: nexus}
  - expect:
      public: {board.cielago-north: {spice: 0, emperor: 0, fremen: 6}}
  - until: {prompt: ride}
  - fremen ride: {forces: 6, from: cielago-north, to: rim-wall-west}
  - until: {phase: shipment, faction: fremen}
  - fremen move: {forces: 6, from: rim-wall-west, to: arrakeen}
  - expect:
      public: {board.arrakeen.fremen: 6}
