title: Richese receives what another faction's ally puts toward a cache card, the Emperor's part too
cites:
  - richese.cache.payment: choam-richese p5
start:
  game: advanced
  factions: {emperor: 8, richese: 11, fremen: 14, guild: 17}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud]
branches:
  the emperor funds the fremen:
    - until: {turn: 2, prompt: nexus}
    - emperor ally: fremen
    - fremen ally: emperor
    - emperor permit: {spice: 4}
    - until: {prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: once-around, direction: counterclockwise}
    - fremen bid: {spice: 6, ally: 4}
    - guild pass
    - emperor pass
    - richese pass
    - expect:
        richese: {spice: 11}
        emperor: {spice: 6}
        fremen: {spice: 1}
  the guild funds the emperor:
    - until: {turn: 2, prompt: nexus}
    - emperor ally: guild
    - guild ally: emperor
    - guild permit: {spice: 4}
    - until: {prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - emperor bid: {spice: 6, ally: 4}
    - guild pass
    - fremen pass
    - richese pass
    - expect:
        richese: {spice: 11}
        emperor: {spice: 8}
        guild: {spice: 2}
  richese's ally pays unaided:
    - until: {turn: 2, prompt: nexus}
    - richese ally: fremen
    - fremen ally: richese
    - until: {prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: silent}
    - fremen bid: 3
    - emperor pass
    - richese pass
    - guild pass
    - expect:
        richese: {spice: 8}
        emperor: {spice: 10}
  richese's ally funds richese:
    - until: {turn: 2, prompt: nexus}
    - richese ally: fremen
    - fremen ally: richese
    - fremen permit: {spice: 3}
    - until: {prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - emperor bid: 1
    - guild pass
    - fremen pass
    - richese bid: {spice: 7, ally: 3}
    - expect:
        richese: {spice: 1}
        emperor: {spice: 17}
        fremen: {spice: 0}
