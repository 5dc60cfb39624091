title: With CHOAM and the box's cards, every use of another faction's Karama waits for CHOAM, which need not hold Kull Wahad
cites:
  - kull-wahad.window
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14}
  decks: [base, ix-tleilaxu]
  deal:
    hands: {choam: [karama], atreides: [karama], emperor: [kull-wahad]}
    treachery: [hajr]
branches:
  a cancel:
    - until: {prompt: cancel-choam-charity}
    - atreides karama: {cancel: choam-charity}
    - until: {prompt: kull-wahad}
    - expect:
        public: {prompt.factions: [choam], discards.size: 0}
        atreides: {hand: [karama]}
    - choam kull-wahad:
      refused: choam.worthless.kull-wahad
    - until: bidding
    - expect:
        choam: {spice: 2}
        atreides: {hand: []}
  a purchase:
    - until: {prompt: bid, faction: atreides}
    - atreides karama: buy
    - until: {prompt: kull-wahad}
    - expect:
        atreides: {prompt.factions: [choam], hand: [karama]}
  a shipment:
    - until: {phase: shipment, faction: atreides}
    - atreides karama: {ship: atreides}
    - until: {prompt: kull-wahad}
    - expect:
        atreides: {prompt.factions: [choam], hand: [karama]}
  its own karama does not wait:
    - until: {phase: shipment, faction: choam}
    - choam karama: {ship: choam}
    - until: {phase: shipment}  # holds the game where it stands
    - expect:
        choam: {hand: [], prompt.name: shipment}
