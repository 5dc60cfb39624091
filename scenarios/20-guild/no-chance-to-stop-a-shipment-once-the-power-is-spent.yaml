title: Play waits for the Guild's special Karama after a shipment only until that power has been used
cites:
  - guild.special-karama: rulebook p14
  - karama.special: rulebook p14
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, guild: 14}
  deal:
    hands: {guild: [karama]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: shipment  # stops at the prompt that is open
  - expect:
      public: {prompt.name: stop-shipment}
  - guild special-karama: {stop: emperor}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: carthag}
  - until: shipment
  - expect:
      public: {prompt.name: cancel-shipment-payment}
