title: A Karama sends the price of Richese's special purchase, or its help with a card of its own, to the bank
cites:
  - richese.karama.emperor-payment
start:
  game: advanced
  factions: {emperor: 8, richese: 11, fremen: 14}
  deal:
    hands: {richese: [karama], fremen: [karama]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - richese ally: fremen
  - fremen ally: richese
  - until: {turn: 2, phase: bidding}
  - richese permit: {spice: 2}
branches:
  the special purchase:
    - richese special-karama: {buy: ornithopter}
    - fremen karama: {cancel: card-payment}
    - expect:
        richese: {hand: [ornithopter], spice: 2}
        emperor: {spice: 10}
  help with a cache card:
    - richese cache-auction: first
    - richese offer: {card: distrans, method: once-around, direction: counterclockwise}
    - fremen bid: {spice: 5, ally: 2}
    - emperor pass
    - richese pass
    - fremen karama: {cancel: card-payment}
    - expect:
        fremen: {spice: 0}
        richese: {spice: 6}  # 5 - 2 + 3
        emperor: {spice: 10}
  help with a Black Market card:
    - richese black-market: {card: karama, method: once-around, direction: counterclockwise}
    - fremen bid: {spice: 5, ally: 2}
    - emperor pass
    - richese pass
    - fremen karama: {cancel: card-payment}
    - expect:
        fremen: {spice: 0}
        richese: {spice: 6}  # 5 - 2 + 3
        emperor: {spice: 10}
  the next help is paid to the Emperor:
    - richese black-market: {card: karama, method: once-around, direction: counterclockwise}
    - fremen bid: {spice: 2, ally: 1}
    - emperor pass
    - richese pass
    - fremen karama: {cancel: card-payment}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: once-around, direction: counterclockwise}
    - fremen bid: {spice: 2, ally: 2}
    - emperor pass
    - richese pass
    - expect:
        emperor: {spice: 12}
  the window does not show that Richese paid nothing:
    - richese cache-auction: first
    - richese offer: {card: distrans, method: silent}
    - fremen bid: 3
    - emperor pass
    - richese pass
    - fremen karama: {cancel: card-payment}
    - expect:
        richese: {spice: 8}
        emperor: {spice: 10}
