title: Technology cannot take a cache or Black Market card, and stays available for the ordinary cards
cites:
  - richese.cache.ixian-technology: revised-2.3 p32
start:
  game: advanced
  factions: {ixians: 8, richese: 11, guild: 14}
  deal:
    hands: {ixians: [kulon], richese: [baliset], guild: [la-la-la]}
    treachery: [lasgun, shield]
steps:
  - until: {prompt: black-market}
branches:
  a cache card sold first:
    - richese cache-auction: first
    - until: {prompt: offer}
    - richese offer: {card: stone-burner, method: silent}
    - ixians technology: kulon
      refused: richese.cache.ixian-technology
    - ixians pass
    - richese pass
    - guild bid: 1
    - ixians technology: kulon
    - expect: {ixians: {hand: [lasgun]}, guild: {hand: [la-la-la, stone-burner]}}
  a cache card sold last:
    - richese cache-auction: last
    - until: {prompt: bid, faction: guild}
    - guild bid: 1
    - until: {prompt: bid, faction: guild}
    - guild bid: 1
    - until: {prompt: offer}
    - richese offer: {card: stone-burner, method: once-around, direction: clockwise}
    - ixians technology: kulon
      refused: richese.cache.ixian-technology
  a Black Market card sold by ordinary bidding:
    - richese black-market: {card: baliset, method: normal}
    - ixians technology: kulon
      refused: richese.cache.ixian-technology
    - until: {prompt: bid, faction: guild}
    - guild bid: 1
    - until: {prompt: technology}
    - ixians technology: kulon
    - expect: {ixians: {hand: [lasgun]}, guild: {hand: [la-la-la, baliset]}}
