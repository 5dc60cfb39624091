title: An ally's No-Field shipment costs 1 spice anywhere at a Karama's rate, and the Guild gets nothing
cites:
  - richese.alliance.no-field-price
start:
  game: basic
  factions: {emperor: 8, richese: 11, guild: 14}
  deal:
    hands: {emperor: [karama]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: richese
  - richese ally: emperor
  - until: {phase: shipment, faction: emperor}
  - richese permit: {no-field: 5}
  - emperor karama: {ship: emperor}
  - emperor ship: {no-field: 5, to: old-gap@10}
  - expect:
      emperor: {spice: 9, board.old-gap.emperor: 5}
      guild: {spice: 5}
