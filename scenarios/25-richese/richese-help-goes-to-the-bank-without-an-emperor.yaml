title: With no Emperor, Richese's part of its ally's price goes to the bank
cites:
  - richese.cache.ally-contribution: revised-2.3 p34
start:
  game: advanced
  factions: {atreides: 8, richese: 11, fremen: 14}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - richese ally: fremen
  - fremen ally: richese
  - until: {turn: 2, phase: bidding}
  - richese permit: {spice: 2}
  - richese cache-auction: first
  - richese offer: {card: distrans, method: once-around, direction: counterclockwise}
  - fremen bid: {spice: 5, ally: 2}
  - atreides pass
  - richese pass
  - expect:
      fremen: {spice: 0}
      richese: {spice: 6}  # 5 - 2 + 3
