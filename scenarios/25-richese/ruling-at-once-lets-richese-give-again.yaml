title: Under at-once Richese may repeat a gift that a Karama has stopped
cites:
  - richese.karama.gift
start:
  game: basic
  factions: {atreides: 8, richese: 11, emperor: 14}
  rulings: {cancelled-gift-duration: at-once}
  deal:
    hands: {atreides: [kulon], richese: [snooper], emperor: [karama]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - until: {prompt: unsold}
  - richese unsold: keep
  - until: {turn: 2, prompt: nexus}
  - richese ally: atreides
  - atreides ally: richese
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - until: {prompt: unsold}
  - richese unsold: keep
  - until: {phase: shipment, faction: atreides}
  - richese give-card: ornithopter
  - emperor karama: {cancel: richese-gift}
  - richese give-card: ornithopter
  - expect:
      atreides: {hand: [kulon, ornithopter]}
