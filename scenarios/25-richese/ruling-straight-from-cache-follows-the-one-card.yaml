title: Under straight-from-cache the Karama of a special purchase may be given, and one that has left Richese's hand and come back may not
cites:
  - richese.alliance.gift: choam-richese p6
start:
  game: advanced
  factions: {emperor: 8, richese: 11, harkonnen: 14}
  rulings: {richese-karama-gift: straight-from-cache}
  deal:
    hands: {richese: [karama], emperor: [shield], harkonnen: [karama, kulon]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {prompt: charity}
  - richese special-karama: {buy: karama}
  - until: {turn: 2, prompt: nexus}
  - richese ally: emperor
  - emperor ally: richese
  - until: bidding
branches:
  bought with the special power:
    - richese give-card: karama
    - expect:
        emperor: {hand: [shield, karama]}
  a gift that was stopped is still its own:
    - richese give-card: karama
    - harkonnen karama: {cancel: richese-gift}
    - until: revival
    - richese give-card: karama
    - expect:
        emperor: {hand: [shield, karama]}
  unsold on the black market:
    - richese black-market: {card: karama, method: silent}
    - until: revival
    - richese give-card: karama
    - expect:
        emperor: {hand: [shield, karama]}
  bought back on the black market:
    - richese black-market: {card: karama, method: silent}
    - richese bid: 1
    - until: revival
    - richese give-card: karama
    - expect:
        emperor: {hand: [shield, karama]}
  taken by the harkonnen and returned:
    - harkonnen special-karama: {take: 1, from: richese}
    - harkonnen return-cards: [karama]
    - richese give-card: karama
      refused: richese.alliance.gift
