title: Kull Wahad stops one faction's Karama for the phase, so the Ixians look at the row unless another faction cancels
cites:
  - choam.worthless.kull-wahad: choam-richese p7
  - choam.worthless.kull-wahad-card-kept
start:
  game: [basic, advanced]
  factions: {ixians: 8, choam: 11, atreides: 14, emperor: 17}
  deal:
    hands: {ixians: [shield], choam: [kull-wahad], atreides: [karama], emperor: [karama]}
steps:
  - until: bidding
  - choam kull-wahad:
    refused: choam.worthless.kull-wahad
  - atreides karama: {cancel: ixian-bidding}
  - choam kull-wahad
branches:
  the ixians look:
    - expect:
        public: {prompt.name: put-back}
        choam: {hand: [], spice: 10}  # 2 + 8
        atreides: {hand: [karama]}
  another faction cancels:
    - emperor karama: {cancel: ixian-bidding}
    - expect:
        public: {prompt.name: bid}
        emperor: {hand: []}
  the bar lasts for the phase:
    - until: {prompt: bid, faction: atreides}
    - atreides karama: buy
      refused: choam.worthless.kull-wahad
    - until: {phase: shipment, faction: atreides}
    - atreides karama: {ship: atreides}
    - atreides ship: {forces: 4, to: arrakeen}
    - expect:
        atreides: {hand: [], spice: 8}
