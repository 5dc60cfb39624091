title: The Ixians' ally cannot replace a card bought from the Richese cache, but may replace an ordinary one
cites:
  - richese.cache.ixian-ally: choam-richese p10
start:
  game: [basic, advanced]
  factions: {guild: 8, ixians: 11, richese: 14}
  deal:
    hands: {guild: [baliset], ixians: [kulon], richese: [la-la-la]}
    treachery: [lasgun, shield, hajr]
    spice: [red-chasm, shai-hulud, old-gap, shai-hulud]  # a Nexus on turn 2 in either game
steps:
  - until: {turn: 2, prompt: nexus}
branches:
  by Silent auction:
    - guild ally: ixians
    - ixians ally: guild
    - until: {prompt: cache-auction}
    - richese cache-auction: first
    - until: {prompt: offer}
    - richese offer: {card: distrans, method: silent}
    - guild bid: 1
    - ixians pass
    - richese pass
    - guild replace-card:
      refused: richese.cache.ixian-ally
    - guild bid: 1
    - ixians pass
    - richese pass
    - guild replace-card
    - expect: {guild: {hand: [baliset, distrans, hajr]}}
  Richese, as the ally, buys its own Karama Once Around:
    - richese ally: ixians
    - ixians ally: richese
    - until: {prompt: cache-auction}
    - richese cache-auction: first
    - until: {prompt: offer}
    - richese offer: {card: karama, method: once-around, direction: counterclockwise}
    - guild bid: 1
    - ixians pass
    - richese bid: 2
    - richese replace-card:
      refused: richese.cache.ixian-ally
    - expect: {richese: {hand: [la-la-la, karama]}}
