title: Under the ruling no-counter no Karama can answer Kull Wahad, and the interrupted one stays in hand
cites:
  - choam.worthless.kull-wahad: choam-richese p7
  - choam.worthless.kull-wahad-card-kept
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14}
  rulings: {kull-wahad-availability: added-with-choam, kull-wahad-counter: no-counter}
  deal:
    hands: {choam: [kull-wahad], atreides: [karama], emperor: [karama]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides karama: {ship: atreides}
  - choam kull-wahad
  - emperor karama: {cancel: choam-treachery}
    refused: karama.cancel
  - atreides ship: {forces: 4, to: arrakeen}
  - expect:
      choam: {hand: []}
      atreides: {hand: [karama], spice: 6}
