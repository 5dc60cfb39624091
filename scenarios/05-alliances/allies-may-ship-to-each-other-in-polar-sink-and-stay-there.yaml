title: Allies may ship to each other in the Polar Sink and stay there
cites:
  - shipment.one: rulebook p9
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, atreides: 14}
  deal:
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: guild
  - guild ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: polar-sink}
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 2, to: polar-sink}
  - until: {turn: 3, phase: storm}
  - expect:
      public: {board.polar-sink.emperor: 2, board.polar-sink.guild: 2}
      emperor: {tanks: 0}
      guild: {tanks: 0}
