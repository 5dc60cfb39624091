title: Richese may give a Karama from the deck once the cache's Karama is sold, but not if that one is out of the game
cites:
  - richese.alliance.gift: choam-richese p6
start:
  game: basic
  factions: {emperor: 8, richese: 11, guild: 14}
  deal:
    hands: {richese: [karama], emperor: [shield]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: karama, method: silent}
branches:
  sold to a rival:
    - guild bid: 1
    - until: {turn: 2, prompt: nexus}
    - richese ally: emperor
    - emperor ally: richese
    - until: charity
    - richese give-card: karama
    - expect:
        emperor: {hand: [shield, karama]}
      applies: richese-karama-gift
  removed unsold:
    - until: {prompt: unsold}
    - richese unsold: remove
    - until: {turn: 2, prompt: nexus}
    - richese ally: emperor
    - emperor ally: richese
    - until: charity
    - richese give-card: karama
      refused: richese.alliance.gift
