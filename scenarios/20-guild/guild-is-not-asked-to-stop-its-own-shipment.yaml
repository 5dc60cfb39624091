title: The Guild's own shipment opens no window for the Guild to stop it
cites:
  - guild.half-price: rulebook p19
start:
  game: advanced
  factions: {guild: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 2, to: carthag}
  - until: {phase: shipment}
  - expect:
      public: {prompt.name: cancel-half-price}
  - guild done
  - expect:
      guild: {spice: 4}  # 5 - 2 / 2
