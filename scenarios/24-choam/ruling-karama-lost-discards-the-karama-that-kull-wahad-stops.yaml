title: Under the ruling karama-lost the Karama that Kull Wahad stops is discarded to no effect
cites:
  - choam.worthless.kull-wahad: choam-richese p7
  - choam.karama.treachery: choam-richese p12
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14}
  rulings: {kull-wahad-availability: added-with-choam, kull-wahad-counter: karama-lost}
  deal:
    hands: {choam: [kull-wahad], atreides: [karama], emperor: [karama]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides karama: {ship: atreides}
  - choam kull-wahad
branches:
  nobody answers:
    - atreides ship: {forces: 4, to: arrakeen}
    - expect:
        choam: {hand: []}
        atreides: {hand: [], spice: 6}
        public: {discards.size: 2}
  another karama stops it:
    - emperor karama: {cancel: choam-treachery}
    - atreides ship: {forces: 4, to: arrakeen}
    - expect:
        choam: {hand: [kull-wahad]}
        atreides: {hand: [], spice: 8}
        emperor: {hand: []}
