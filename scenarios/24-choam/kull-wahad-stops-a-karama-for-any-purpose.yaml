title: Kull Wahad stops a Karama that cancels, buys or ships, and the Karama stays in hand
cites:
  - choam.worthless.kull-wahad: choam-richese p7
  - choam.worthless.kull-wahad-card-kept
  - choam.worthless.effect-instead: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14}
  rulings: {kull-wahad-availability: added-with-choam}
  deal:
    hands: {choam: [kull-wahad], atreides: [karama]}
    treachery: [hajr]
branches:
  a cancel:
    - until: {prompt: cancel-choam-charity}
    - atreides karama: {cancel: choam-charity}
    - choam kull-wahad
    - expect:
        choam: {spice: 8, hand: []}  # 2 + 6
        atreides: {hand: [karama]}
        public: {discards.treachery: kull-wahad}
  a purchase:
    - until: {prompt: bid, faction: atreides}
    - atreides karama: buy
    - choam kull-wahad
    - expect:
        atreides: {hand: [karama], auction.card: hajr, prompt: {name: bid, factions: [atreides]}}
  a shipment:
    - until: {phase: shipment, faction: atreides}
    - atreides karama: {ship: atreides}
    - choam kull-wahad
    - atreides ship: {forces: 4, to: arrakeen}
    - expect:
        atreides: {hand: [karama], spice: 6}
  unanswered the karama is played:
    - until: {phase: shipment, faction: atreides}
    - atreides karama: {ship: atreides}
    - expect:
        atreides: {hand: []}
    - atreides ship: {forces: 4, to: arrakeen}
    - expect:
        atreides: {spice: 8}
