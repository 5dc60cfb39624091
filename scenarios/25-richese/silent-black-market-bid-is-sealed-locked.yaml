title: A Silent Black Market bid is sealed, locked, and settled like one for a cache card
cites:
  - richese.silent.sealed: choam-richese p5
  - richese.silent.funds-locked
  - richese.silent.winner: choam-richese p5
  - richese.black-market.sold: choam-richese p6
start:
  game: advanced
  factions: {guild: 8, richese: 11, emperor: 14, harkonnen: 17}
  deal:
    hands: {richese: [lasgun]}
steps:
  - until: {prompt: black-market}
  - richese black-market: {card: lasgun, method: silent}
  - harkonnen bid: 11
    refused: [richese.silent.sealed, bidding.bid-limit]
  - harkonnen bid: 4
  - expect:
      richese: {factions.harkonnen.sealed-bid: hidden}
      guild: {factions.harkonnen.sealed-bid: hidden}
  - harkonnen bid: 3
    refused: richese.silent.funds-locked
  - harkonnen bribe: {to: guild, spice: 7}
    refused: richese.silent.funds-locked
  - emperor bid: 3
  - guild bid: 4
  - richese pass
  - expect:
      guild: {spice: 1, hand-size: 2}
      harkonnen: {spice: 10}
      emperor: {spice: 10}
      richese: {spice: 9, hand: []}
  - harkonnen bribe: {to: guild, spice: 10}
  - expect:
      harkonnen: {spice: 0}
