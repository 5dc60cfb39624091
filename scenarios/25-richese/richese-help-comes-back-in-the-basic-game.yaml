title: In the Basic game Richese receives the whole price, its own part included
cites:
  - richese.cache.payment: choam-richese p5
start:
  game: basic
  factions: {emperor: 8, richese: 11, fremen: 14}
  deal:
    spice: [red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - richese ally: fremen
  - fremen ally: richese
  - until: {turn: 2, phase: bidding}
  - richese permit: {spice: 2}
  - richese cache-auction: first
  - richese offer: {card: distrans, method: once-around, direction: counterclockwise}
  - fremen bid: {spice: 5, ally: 2}
  - emperor pass
  - richese pass
  - expect:
      fremen: {spice: 0}
      richese: {spice: 8}  # 5 - 2 + 5
      emperor: {spice: 10}
