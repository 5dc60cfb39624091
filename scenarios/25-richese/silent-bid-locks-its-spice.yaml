title: A Silent bid cannot be changed, and the spice behind it cannot be spent
cites:
  - richese.silent.funds-locked
start:
  game: [basic, advanced]
  factions: {emperor: 8, richese: 11, atreides: 14}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - atreides bid: 7
  - atreides bid: 8
    refused: richese.silent.funds-locked
  - atreides pass:
    refused: richese.silent.funds-locked
  - atreides bribe: {to: emperor, spice: 4}
    refused: richese.silent.funds-locked
  - atreides bribe: {to: emperor, spice: 3}
  - emperor pass
  - richese pass
  - expect:
      atreides: {spice: 0}
      richese: {spice: 12}
