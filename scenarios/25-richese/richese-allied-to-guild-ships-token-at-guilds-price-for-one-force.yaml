title: Richese allied to the Guild ships a token at the Guild's price for one force
cites:
  - richese.no-field.ship: revised-2.3 p34
  - guild.ally.shipping: rulebook p19
start:
  game: basic
  factions: {richese: 8, guild: 11, emperor: 14}
  deal:
    spice: [red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - richese ally: guild
  - guild ally: richese
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 5, to: old-gap@10}
  - expect:
      richese: {spice: 4, no-field.value: 5}
