title: An ally's spice backs a Once Around or Silent bid, and Richese is paid both parts
cites:
  - richese.once-around.one-bid: choam-richese p5
  - richese.silent.sealed: choam-richese p5
  - richese.cache.payment: choam-richese p5
start:
  game: [basic, advanced]
  factions: {guild: 8, richese: 11, emperor: 14}
  deal:
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 5, from: tueks-sietch, to: pasty-mesa@6}
  - until: {turn: 2, prompt: nexus}
  - guild ally: emperor
  - emperor ally: guild
  - emperor permit: {spice: 4}
  - until: {prompt: cache-auction}
  - richese cache-auction: first
branches:
  once around:
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - until: {prompt: bid, faction: guild}
    - guild bid: 10
      refused: bidding.bid-limit
    - guild bid: 9
    - until: revival
    - expect:
        guild: {spice: 0, hand-size: 2}
        emperor: {spice: 6}
        richese: {spice: 14}
  silent:
    - richese offer: {card: distrans, method: silent}
    - until: {prompt: bid, faction: guild}
    - guild bid: 10
      refused: bidding.bid-limit
    - guild bid: 9
    - until: revival
    - expect:
        guild: {spice: 0, hand-size: 2}
        emperor: {spice: 6}
        richese: {spice: 14}
