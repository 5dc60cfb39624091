title: Spice in front of a shield pays for no bid, shipment or further bribe
cites:
  - bribes.escrow: faq-2020 p9
  - bidding.bid-limit: rulebook p8
start:
  game: [basic, advanced]
  factions: {guild: 8, emperor: 11}
  deal:
    hands: {guild: [kulon]}
steps:
  - until: storm
  - emperor bribe: {to: guild, spice: 10}
  - expect:
      emperor: {spice: 0}
  - guild bribe: {to: emperor, spice: 6}
    refused: bribes.escrow
  - until: {phase: bidding, faction: guild}
  - guild bid: 6
    refused: bidding.bid-limit
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 6, to: polar-sink}
    refused: [shipment.cost, shipment.payee, guild.half-price]
  - guild ship: {forces: 5, to: polar-sink}
  - expect:
      guild: {spice: 0, bribes: 10}
