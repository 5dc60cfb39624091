title: Another Karama may stop Kull Wahad, but the one that it interrupts may not, and stays in hand
cites:
  - choam.worthless.kull-wahad: choam-richese p7
  - choam.worthless.kull-wahad-card-kept
  - choam.karama.treachery: choam-richese p12
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14}
  rulings: {kull-wahad-availability: added-with-choam}
  deal:
    hands: {choam: [kull-wahad], atreides: [karama], emperor: [karama]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides karama: {ship: atreides}
  - choam kull-wahad
branches:
  another karama stops it:
    - emperor karama: {cancel: choam-treachery}
    - atreides ship: {forces: 4, to: arrakeen}
    - expect:
        choam: {hand: [kull-wahad]}
        atreides: {hand: [], spice: 8}
        emperor: {hand: []}
  the interrupted karama cannot:
    - atreides karama: {cancel: choam-treachery}
      refused: karama.cancel
    - expect:
        choam: {hand: []}
        atreides: {hand: [karama]}
