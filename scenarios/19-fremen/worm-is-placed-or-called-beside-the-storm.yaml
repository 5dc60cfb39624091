title: The Fremen may place or call a worm in a territory that the storm partly covers, or in the Imperial Basin
cites:
  - fremen.extra-worms: rulebook p16
  - fremen.special-karama: rulebook p14
start:
  game: advanced
  factions: {fremen: 8, guild: 11, emperor: 14}
  deal:
    hands: {fremen: [karama]}
    spice: [broken-land, hagga-basin, shai-hulud, shai-hulud]
    storm: [1]
steps:
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 2, to: imperial-basin@10}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: cielago-north@3}
  - until: {turn: 2, phase: spice-blow}
branches:
  placed beside the storm:
    - until: {prompt: send-worm}
    - fremen send-worm: cielago-north
    - expect:
        emperor: {storm: 2, tanks: 2}
  called beside the storm:
    - fremen special-karama: {worm: cielago-north}
    - expect:
        emperor: {storm: 2, tanks: 2}
  placed in the Imperial Basin:
    - until: {prompt: send-worm}
    - fremen send-worm: imperial-basin
    - expect:
        guild: {tanks: 2}
  called in the Imperial Basin:
    - fremen special-karama: {worm: imperial-basin}
    - expect:
        guild: {tanks: 2}
