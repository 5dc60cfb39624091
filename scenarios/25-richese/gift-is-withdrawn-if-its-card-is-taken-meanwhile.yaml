title: Richese's gift is withdrawn if the Harkonnen take the card while the gift can still be cancelled
cites:
  - richese.alliance.gift: choam-richese p6
start:
  game: advanced
  factions: {richese: 8, atreides: 11, harkonnen: 14}
  deal:
    hands: {richese: [karama], atreides: [shield], harkonnen: [karama, kulon]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - richese ally: atreides
  - atreides ally: richese
  - until: bidding
  - richese special-karama: {buy: ornithopter}
  - richese give-card: ornithopter
  - until: {prompt: cancel-richese-gift}
  - harkonnen special-karama: {take: 1, from: richese}
  - harkonnen return-cards: [kulon]
  - expect:
      richese: {hand: [kulon]}
      atreides: {hand: [shield]}
      harkonnen: {hand: [ornithopter]}
