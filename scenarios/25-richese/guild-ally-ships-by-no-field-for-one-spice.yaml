title: A Guild ally's No-Field shipment costs 1 spice anywhere, paid to the bank
cites:
  - richese.alliance.no-field-price
start:
  game: advanced
  factions: {guild: 8, richese: 11, emperor: 14}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - guild ally: richese
  - richese ally: guild
  - until: {turn: 2, phase: shipment, faction: guild}  # the Guild has 5 + 1 from Tuek's Sietch
  - richese permit: {no-field: 5, spice: 1}
branches:
  the guild pays:
    - guild ship: {no-field: 5, to: old-gap@10}
    - expect:
        guild: {spice: 5, board.old-gap.guild: 5}
        richese: {spice: 5}
  richese pays:
    - guild ship: {no-field: 5, to: old-gap@10, ally: 1}
    - expect:
        guild: {spice: 6}
        richese: {spice: 4}
