title: In the Basic game the storm kills all of any faction's forces, the Fremen's and their ally's too
cites:
  - storm.kills-forces: rulebook p7
start:
  game: basic
  factions: {atreides: 2, bene-gesserit: 5, emperor: 8, fremen: 11, guild: 14, harkonnen: 17}
  turns: 3
  deal:
    spice: [broken-land, shai-hulud]
steps:
  - until: storm
  - atreides dial: 9
  - harkonnen dial: 0  # 1 + 9 = 10, and 12 on turn 2
  - until: {turn: 2, prompt: nexus}
  - emperor ally: fremen
  - fremen ally: emperor
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 3, to: habbanya-erg@16}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 10, from: carthag, to: wind-pass@15}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: the-great-flat}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, to: funeral-plain}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: the-greater-flat}
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 10, to: bight-of-the-cliff@15}
  - until: {turn: 3, phase: storm}
  - atreides dial: 2
  - harkonnen dial: 2
  - until: spice-blow
  - expect:
      public: {storm: 16, board.sietch-tabr.fremen: 10, board.polar-sink.bene-gesserit: 1}
      harkonnen: {tanks: 10}
      atreides: {tanks: 1}
      bene-gesserit: {tanks: 1}
      emperor: {tanks: 2}
      fremen: {tanks: 10, reserves: 0}
      guild: {tanks: 3}
