title: Under straight-from-cache Richese gives only a Karama that it took from its own cache
cites:
  - richese.alliance.gift: choam-richese p6
start:
  game: basic
  factions: {emperor: 8, richese: 11, guild: 14}
  rulings: {richese-karama-gift: straight-from-cache}
  deal:
    hands: {richese: [karama], emperor: [shield]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: karama, method: silent}
branches:
  a rival bought the cache's Karama:
    - guild bid: 1
    - until: {turn: 2, prompt: nexus}
    - richese ally: emperor
    - emperor ally: richese
    - until: charity
    - richese give-card: karama
      refused: richese.alliance.gift
  it won that one, and gives one of its two:
    - richese bid: 1
    - until: {turn: 2, prompt: nexus}
    - richese ally: emperor
    - emperor ally: richese
    - until: charity
    - richese give-card: karama
    - expect:
        emperor: {hand: [shield, karama]}
        richese: {hand: [karama]}
    - richese give-card: karama
      refused: richese.alliance.gift
  it kept that one, and played the other:
    - until: {prompt: unsold}
    - richese unsold: keep
    - until: {phase: shipment, faction: richese}
    - richese karama: {ship: richese}
    - until: {turn: 2, prompt: nexus}
    - richese ally: emperor
    - emperor ally: richese
    - until: charity
    - richese give-card: karama
    - expect:
        emperor: {hand: [shield, karama]}
