title: Under spice-forfeited a stopped shipper can neither spend nor halve its fare, even where commitments lapse
cites:
  - guild.special-karama: rulebook p14
start:
  game: advanced
  factions: {atreides: 8, emperor: 11, guild: 14}
  rulings: {guild-stop-settlement: spice-forfeited, breaking-a-commitment: lapses}
  deal:
    hands: {guild: [karama], atreides: [karama]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 10, to: carthag}
  - guild special-karama: {stop: atreides}
  - until: {prompt: cancel-shipment-payment}
  - atreides bribe: {to: emperor, spice: 1}
    refused: guild.special-karama
  - atreides karama: {ship: atreides}
    refused: guild.special-karama
  - until: {prompt: shipment}
  - expect:
      atreides: {spice: 0, reserves: 10}
      guild: {spice: 15}
