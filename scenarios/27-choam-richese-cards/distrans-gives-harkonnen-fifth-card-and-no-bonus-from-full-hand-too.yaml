title: Distrans gives the Harkonnen a fifth card and no bonus, from a full hand too
cites:
  - distrans.give: choam-richese p5
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, richese: 14, guild: 17}
  deal:
    hands: {emperor: [lasgun]}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 1
  - harkonnen pass
  - richese pass
  - guild pass
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - harkonnen pass
  - richese pass
  - guild pass
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {prompt: revival}
  - expect:
      emperor: {hand-size: 4}
      harkonnen: {hand-size: 4}
  - emperor distrans: {card: lasgun, to: harkonnen}
  - expect:
      emperor: {hand-size: 2}
      harkonnen: {hand-size: 5, spice: 9}
