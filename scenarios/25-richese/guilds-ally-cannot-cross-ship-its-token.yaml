title: Richese allied to the Guild cannot cross-ship its token, though it can the forces that the token brings
cites:
  - richese.no-field.ship: revised-2.3 p34
  - guild.ally.shipping: rulebook p19
start:
  game: basic
  factions: {richese: 8, guild: 11, emperor: 14}
  deal:
    spice: [red-chasm, shai-hulud]
steps:
  - until: bidding
  - richese cache-auction: first
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: habbanya-sietch}
  - until: {turn: 2, prompt: nexus}
  - richese ally: guild
  - guild ally: richese
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 3, from: habbanya-sietch, to: old-gap@10}
    refused: richese.no-field.ship
  - richese reveal-no-field
  - richese ship: {forces: 3, from: habbanya-sietch, to: old-gap@10}
  - expect:
      public: {board.old-gap.richese: 3}
