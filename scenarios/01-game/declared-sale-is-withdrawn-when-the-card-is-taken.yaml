title: A waiting sale is withdrawn, and earns nothing, when the Harkonnen take the card
cites:
  - game.declared-action
start:
  game: advanced
  factions: {choam: 8, harkonnen: 11}
  deal:
    hands: {choam: [kulon], harkonnen: [karama, shield]}
steps:
  - until: {phase: bidding, prompt: phase-end}
  - choam sell: [kulon]
  - until: {prompt: cancel-choam-treachery}
  - harkonnen special-karama: {take: 1, from: choam}
branches:
  they keep it:
    - harkonnen return-cards: [shield]
    - until: revival
      applies: [game.declared-action]
    - expect:
        choam: {hand: [shield], spice: 6}
        harkonnen: {hand: [kulon]}
  they hand it back:
    - harkonnen return-cards: [kulon]
    - until: revival
    - expect:
        choam: {hand: [], spice: 8}
