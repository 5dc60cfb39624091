title: A worm devours on both sides of the storm, and two factions at once
cites:
  - spice-blow.worm-devours: rulebook p8
start:
  game: basic
  factions: {emperor: 11, guild: 14}
  deal:
    spice: [the-minor-erg, shai-hulud]
    hands: {emperor: [weather-control]}
steps:
  - until: storm
  - emperor dial: 5
  - guild dial: 0
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: the-minor-erg@5}
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 2, to: the-minor-erg@8}
  - until: {turn: 2, prompt: storm-cards}
  - emperor weather-control: 1
  - until: {prompt: nexus}
  - expect:
      public: {board.the-minor-erg.emperor: 0, board.the-minor-erg.guild: 0, board.the-minor-erg.spice: 0}
      emperor: {tanks: 2}
      guild: {tanks: 2}
