title: Rivals cannot tell that a purse or a hand is empty
cites:
  - secrecy.private-holdings: rulebook p12
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11}
  deal:
    hands: {emperor: [hajr]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 5, to: polar-sink}
  - emperor move: {forces: 1, from: polar-sink, to: arsunt@11}
  - emperor hajr
  - expect:
      emperor: {spice: 0, hand: []}
      guild: {factions.emperor: {spice: hidden, hand: hidden, hand-size: hidden, may: hidden}}
