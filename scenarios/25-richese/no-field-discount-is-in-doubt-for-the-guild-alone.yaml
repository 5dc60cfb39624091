title: The price of a No-Field shipment is an open question for the Guild, and not for a Richese with no ally
cites:
  - richese.alliance.no-field-price
  - richese.no-field.ship: revised-2.3 p34
start:
  game: basic
  factions: {guild: 8, richese: 11, emperor: 14}
  deal:
    spice: [red-chasm, shai-hulud]
branches:
  richese ships its own token:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: old-gap@10}
    - until: {prompt: shipment}  # the fare is paid
      applies: [richese.no-field.ship]
      without: [no-field-ally-discount]
    - expect:
        richese: {spice: 3}
        guild: {spice: 7}
  the guild borrows it:
    - until: {turn: 2, prompt: nexus}
    - guild ally: richese
    - richese ally: guild
    - until: {phase: shipment, faction: guild}
    - richese permit: {no-field: 5}
    - guild ship: {no-field: 5, to: old-gap@10}
    - until: {prompt: shipment}  # the fare is paid
      applies: [no-field-ally-discount]
    - expect:
        guild: {spice: 4, board.old-gap.guild: 5}
