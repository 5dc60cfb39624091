title: A Karama stops Richese's gift unseen, and no card follows until the ally's turn is over
cites:
  - richese.karama.gift
start:
  game: basic
  factions: {atreides: 8, richese: 11, emperor: 14}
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
branches:
  the card waits behind the window:
    - expect:
        public: {prompt: {name: cancel-richese-gift, factions: [atreides, emperor]}}
        atreides: {hand: [kulon]}
        emperor: {factions.richese.hand: hidden}
  it cannot be passed on meanwhile:
    - until: {prompt: cancel-richese-gift}
    - richese distrans: {card: ornithopter, to: emperor}
      refused: richese.alliance.gift
    - richese give-card: ornithopter
      refused: richese.alliance.gift
  nobody cancels:
    - skip: cancel-richese-gift
    - expect:
        atreides: {hand: [kulon, ornithopter]}
  cancelled:
    - emperor karama: {cancel: richese-gift}
    - expect:
        richese: {hand: [snooper, ornithopter, distrans]}
        atreides: {hand: [kulon]}
        emperor: {hand: [], factions.richese.hand: hidden}
    - richese give-card: ornithopter
      refused: richese.karama.gift
    - richese give-card: distrans
      refused: richese.karama.gift
    - atreides done
    - richese give-card: ornithopter
    - expect:
        atreides: {hand: [kulon, ornithopter]}
