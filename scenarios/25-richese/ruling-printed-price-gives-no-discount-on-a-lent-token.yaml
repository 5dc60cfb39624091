title: Under printed-price a lent token costs 1 spice to a stronghold and 2 elsewhere, for the Guild and at a Karama's rate too
cites:
  - richese.alliance.no-field-price
start:
  game: basic
  factions: {emperor: 8, richese: 11, guild: 14}
  rulings: {no-field-ally-discount: printed-price}
  deal:
    hands: {emperor: [karama]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: bidding
  - richese cache-auction: first
  - until: {turn: 2, prompt: nexus}
branches:
  the guild, to the sand:
    - guild ally: richese
    - richese ally: guild
    - until: {phase: shipment, faction: guild}
    - richese permit: {no-field: 5}
    - guild ship: {no-field: 5, to: old-gap@10}
    - expect:
        guild: {spice: 3, board.old-gap.guild: 5}
        richese: {spice: 5}
  the guild, to a stronghold:
    - guild ally: richese
    - richese ally: guild
    - until: {phase: shipment, faction: guild}
    - richese permit: {no-field: 5}
    - guild ship: {no-field: 5, to: carthag}
    - expect:
        guild: {spice: 4, board.carthag.guild: 5}
  with a karama, whose fare still goes to the bank:
    - emperor ally: richese
    - richese ally: emperor
    - until: {phase: shipment, faction: emperor}
    - richese permit: {no-field: 5}
    - emperor karama: {ship: emperor}
    - emperor ship: {no-field: 5, to: old-gap@10}
    - expect:
        emperor: {spice: 8, board.old-gap.emperor: 5}
        guild: {spice: 5}
