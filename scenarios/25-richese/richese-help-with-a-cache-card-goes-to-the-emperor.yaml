title: In the Advanced game Richese receives only its ally's own part of the price
cites:
  - richese.cache.ally-contribution: revised-2.3 p34
start:
  game: advanced
  factions: {emperor: 8, richese: 11, fremen: 14}
  deal:
    hands: {richese: [snooper]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
branches:
  the ally is not the emperor:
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
        richese: {spice: 6}  # 5 - 2 + 3
        emperor: {spice: 12}
  the ally is the emperor:
    - until: {turn: 2, prompt: nexus}
    - richese ally: emperor
    - emperor ally: richese
    - until: {turn: 2, phase: bidding}
    - richese permit: {spice: 2}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - emperor bid: {spice: 5, ally: 2}
    - fremen pass
    - richese pass
    - expect:
        emperor: {spice: 9}  # 10 - 3 + 2
        richese: {spice: 6}
  on the black market:
    - until: {turn: 2, prompt: nexus}
    - richese ally: fremen
    - fremen ally: richese
    - until: {turn: 2, phase: bidding}
    - richese permit: {spice: 2}
    - richese black-market: {card: snooper, method: once-around, direction: counterclockwise}
    - fremen bid: {spice: 5, ally: 2}
    - emperor pass
    - richese pass
    - expect:
        fremen: {spice: 0}
        richese: {spice: 6}
        emperor: {spice: 12}
