title: The Ixians' ally may replace a card bought on the Black Market, even a Richese card
cites:
  - richese.cache.ixian-ally: choam-richese p10
  - ixians.ally.replace-card
start:
  game: advanced
  factions: {guild: 8, ixians: 11, richese: 14}
  deal:
    hands: {guild: [baliset], ixians: [kulon], richese: [la-la-la]}
    treachery: [lasgun]  # unsold on turn 1, it tops the deck
    spice: [red-chasm, old-gap, shai-hulud]
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - until: {prompt: offer}
  - richese offer: {card: distrans, method: silent}
  - until: {prompt: unsold}
  - richese unsold: keep
  - until: {turn: 2, prompt: nexus}
  - guild ally: ixians
  - ixians ally: guild
  - until: {prompt: black-market}
branches:
  an ordinary card:
    - richese black-market: {card: la-la-la, method: normal}
    - guild bid: 2
    - until: {prompt: replace-card}
    - guild replace-card
    - expect:
        guild: {hand: [baliset, lasgun], discards.treachery: la-la-la}
        richese: {spice: 7}
  a Richese card:
    - richese black-market: {card: distrans, method: silent}
    - guild bid: 2
    - until: {prompt: replace-card}
    - guild replace-card
    - expect:
        guild: {hand: [baliset, lasgun], discards.treachery: distrans}
        richese: {spice: 7}
