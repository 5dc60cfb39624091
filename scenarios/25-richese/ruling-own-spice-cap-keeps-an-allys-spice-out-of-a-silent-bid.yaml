title: Under own-spice-cap an ally pays no part of a Silent bid, and still helps in a Once Around auction
cites:
  - richese.silent.sealed: choam-richese p5
start:
  game: basic
  factions: {fremen: 8, richese: 11, emperor: 14}
  rulings: {silent-ally-funding: own-spice-cap}
  deal:
    spice: [red-chasm, shai-hulud]
steps:
  - until: bidding
  - richese cache-auction: first
  - until: {turn: 2, prompt: nexus}
  - fremen ally: emperor
  - emperor ally: fremen
  - until: bidding
  - emperor permit: {spice: 2}
  - richese cache-auction: first
branches:
  silent:
    - richese offer: {card: distrans, method: silent}
    - fremen bid: 4  # they have 3
      refused: richese.silent.sealed
    - fremen bid: {spice: 3, ally: 1}
      refused: richese.silent.sealed
    - fremen bid: 3
    - emperor permit: {spice: 0}
    - emperor pass
    - richese pass
    - expect:
        fremen: {spice: 0}
        emperor: {spice: 10}
        richese: {spice: 8}
  once around:
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - until: {prompt: bid, faction: fremen}
    - fremen bid: 5
    - until: revival
    - expect:
        fremen: {spice: 0}
        emperor: {spice: 8}
        richese: {spice: 10}
