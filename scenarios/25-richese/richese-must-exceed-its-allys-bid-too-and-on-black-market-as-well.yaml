title: Richese must exceed its ally's bid too, and on the Black Market as well
cites:
  - richese.once-around.richese-outbids: choam-richese p5
start:
  game: advanced
  factions: {emperor: 8, richese: 11, guild: 14}
  deal:
    hands: {richese: [lasgun]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
branches:
  its ally:
    - until: {turn: 2, prompt: nexus}
    - richese ally: guild
    - guild ally: richese
    - until: {prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: once-around, direction: counterclockwise}
    - guild bid: 1
    - emperor pass
    - richese bid: 1
      refused: richese.once-around.richese-outbids
    - richese bid: 2
    - expect:
        richese: {spice: 3, hand: [lasgun, distrans]}
  the black market:
    - until: {prompt: black-market}
    - richese black-market: {card: lasgun, method: once-around, direction: counterclockwise}
    - guild pass
    - emperor bid: 2
    - richese bid: 2
      refused: richese.once-around.richese-outbids
    - richese bid: 3
    - expect:
        richese: {spice: 2, hand: [lasgun]}
        emperor: {spice: 13}
