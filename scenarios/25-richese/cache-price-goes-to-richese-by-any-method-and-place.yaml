title: A cache card is paid to Richese by any other buyer, and by Richese to the Emperor, whichever the method and the place announced
cites:
  - richese.cache.payment: choam-richese p5
start:
  game: [basic, advanced]
  factions: {atreides: 8, richese: 11, emperor: 14}
  deal:
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: richese
  - richese ally: atreides
  - until: {prompt: cache-auction}
branches:
  atreides buys, first, once around:
    - richese cache-auction: first
    - until: {prompt: offer}
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - until: {prompt: bid, faction: atreides}
    - atreides bid: 3
    - until: revival
    - expect:
        richese: {spice: 8}
        emperor: {spice: 10}
  atreides buys, last, silent:
    - richese cache-auction: last
    - until: {prompt: bid, faction: atreides}
    - atreides bid: 1
    - until: {prompt: bid, faction: atreides}
    - atreides bid: 1
    - until: {prompt: offer}
    - richese offer: {card: distrans, method: silent}
    - until: {prompt: bid, faction: atreides}
    - atreides bid: 3
    - until: revival
    - expect:
        richese: {spice: 8}
        emperor: {spice: 12}  # 10 + 2 for the ordinary cards
  emperor buys, first, silent:
    - richese cache-auction: first
    - until: {prompt: offer}
    - richese offer: {card: distrans, method: silent}
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 3
    - until: revival
    - expect:
        richese: {spice: 8}
        emperor: {spice: 7}
  emperor buys, last, once around:
    - richese cache-auction: last
    - until: {prompt: bid, faction: atreides}
    - atreides bid: 1
    - until: {prompt: bid, faction: atreides}
    - atreides bid: 1
    - until: {prompt: offer}
    - richese offer: {card: distrans, method: once-around, direction: counterclockwise}
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 3
    - until: revival
    - expect:
        richese: {spice: 8}
        emperor: {spice: 9}  # 10 + 2 for the ordinary cards - 3
  richese buys, first, once around:
    - richese cache-auction: first
    - until: {prompt: offer}
    - richese offer: {card: distrans, method: once-around, direction: clockwise}
    - until: {prompt: bid, faction: richese}
    - richese bid: 3
    - until: revival
    - expect:
        richese: {spice: 2}
        emperor: {spice: 13}
  richese buys, last, silent:
    - richese cache-auction: last
    - until: {prompt: bid, faction: atreides}
    - atreides bid: 1
    - until: {prompt: bid, faction: atreides}
    - atreides bid: 1
    - until: {prompt: offer}
    - richese offer: {card: distrans, method: silent}
    - until: {prompt: bid, faction: richese}
    - richese bid: 3
    - until: revival
    - expect:
        richese: {spice: 2}
        emperor: {spice: 15}  # 10 + 2 for the ordinary cards + 3
