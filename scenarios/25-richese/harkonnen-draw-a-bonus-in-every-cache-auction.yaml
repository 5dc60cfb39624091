title: The Harkonnen draw their bonus for a cache card sold first or last, by either method, as Richese's ally too
cites:
  - richese.cache.harkonnen-bonus: choam-richese p11
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, richese: 11, emperor: 14}
  deal:
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
branches:
  first, once around, a rival:
    - until: {prompt: cache-auction}
    - richese cache-auction: first
    - until: {prompt: offer}
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - until: {prompt: bid, faction: harkonnen}
    - harkonnen bid: 1
    - until: revival
    - expect:
        harkonnen: {hand-size: 4}  # two dealt, one bought and one free
  last, once around, a rival:
    - until: {prompt: cache-auction}
    - richese cache-auction: last
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {prompt: offer}
    - richese offer: {card: distrans, method: once-around, direction: counterclockwise}
    - until: {prompt: bid, faction: harkonnen}
    - harkonnen bid: 1
    - until: revival
    - expect:
        harkonnen: {hand-size: 4}  # two dealt, one bought and one free
  last, silent, a rival:
    - until: {prompt: cache-auction}
    - richese cache-auction: last
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {prompt: offer}
    - richese offer: {card: distrans, method: silent}
    - until: {prompt: bid, faction: harkonnen}
    - harkonnen bid: 1
    - until: revival
    - expect:
        harkonnen: {hand-size: 4}  # two dealt, one bought and one free
  first, silent, an ally:
    - until: {turn: 2, prompt: nexus}
    - harkonnen ally: richese
    - richese ally: harkonnen
    - until: {prompt: cache-auction}
    - richese cache-auction: first
    - until: {prompt: offer}
    - richese offer: {card: distrans, method: silent}
    - until: {prompt: bid, faction: harkonnen}
    - harkonnen bid: 1
    - until: revival
    - expect:
        harkonnen: {hand-size: 4}  # two dealt, one bought and one free
