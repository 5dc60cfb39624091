title: Nobody but the Atreides sees a later card of the row, not the Emperor and not the buyer of the last
cites:
  - secrecy.hidden-from-all: rulebook p8
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, emperor: 11, fremen: 14, guild: 17}
steps:
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - emperor pass
  - fremen pass
  - guild pass
  - emperor bid: 1
  - expect:
      harkonnen: {auction.card: hidden}
      emperor: {auction.card: hidden}
      fremen: {auction.card: hidden}
  - until: {turn: 2, phase: shipment, faction: guild}
  - expect:
      guild: {next-spice: hidden, next-storm: hidden}
      fremen: {next-spice: hidden}
