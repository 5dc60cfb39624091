title: Under always-richese what Richese puts toward its ally's cache or Black Market card comes back to it in the Advanced game too
cites:
  - richese.cache.payment: choam-richese p5
  - richese.black-market.sold: choam-richese p6
start:
  game: advanced
  factions: {emperor: 8, richese: 11, fremen: 14}
  rulings: {richese-ally-contribution: always-richese}
  deal:
    hands: {richese: [snooper]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: bidding
  - richese cache-auction: first
  - until: {turn: 2, prompt: nexus}
  - richese ally: fremen
  - fremen ally: richese
  - until: bidding
  - richese permit: {spice: 2}
branches:
  a cache card:
    - richese cache-auction: first
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - until: {prompt: bid, faction: fremen}
    - fremen bid: {spice: 5, ally: 2}
    - until: {prompt: bid, faction: richese}
    - richese pass
    - expect:
        fremen: {spice: 0}
        richese: {spice: 8}  # 5 - 2 + 5
        emperor: {spice: 10}
  a Black Market card:
    - richese black-market: {card: snooper, method: normal}
    - emperor pass
    - richese pass
    - fremen bid: {spice: 5, ally: 2}
    - until: {prompt: cache-auction}
    - expect:
        fremen: {spice: 0}
        richese: {spice: 8}
        emperor: {spice: 10}
