title: A gift to the ally is open to Richese only while it has a Richese card in hand
cites:
  - richese.alliance.gift: choam-richese p6
start:
  game: basic
  factions: {atreides: 8, richese: 11, emperor: 14}
  deal:
    hands: {richese: [snooper]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - richese bid: 5  # all that it has
  - until: {turn: 2, prompt: nexus}
  - richese ally: atreides
  - atreides ally: richese
  - until: {phase: shipment, faction: atreides}
  - expect:
      richese: {may: [permit, give-card]}
  - richese give-card: ornithopter
  - expect:
      richese: {hand: [snooper], may: [permit]}
