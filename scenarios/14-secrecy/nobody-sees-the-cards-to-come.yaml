title: Without an advantage nobody sees the card on offer or the next spice card
cites:
  - secrecy.hidden-from-all: rulebook p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11}
steps:
  - until: {phase: bidding, faction: emperor}
  - emperor bid: 1
  - expect:
      emperor: {auction.card: hidden, next-spice: hidden}
      guild: {auction.card: hidden}
      public: {auction: {card: hidden, remaining: 1}}
  - until: {phase: shipment, faction: emperor}
  - expect:
      emperor: {next-spice: hidden, next-storm: hidden}
      public: {next-spice: hidden, next-storm: hidden}
