title: Under the ruling added-with-choam Kull Wahad can be recovered and played again, and both bars hold
cites:
  - choam.worthless.kull-wahad: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14, richese: 17}
  rulings: {kull-wahad-availability: added-with-choam}
  deal:
    hands: {choam: [kull-wahad], atreides: [karama], emperor: [karama], richese: [shield]}
steps:
  - until: bidding
  - richese cache-auction: first
branches:
  by the box:
    - richese offer: {card: nullentropy-box, method: silent}
    - choam bid: 1
    - until: {phase: shipment, faction: atreides}
    - atreides karama: {ship: atreides}
    - choam kull-wahad
    - choam nullentropy-box
    - choam take-card: kull-wahad
    - emperor karama: {ship: atreides}
    - choam kull-wahad
    - atreides karama: {ship: atreides}
      refused: choam.worthless.kull-wahad
    - emperor karama: {ship: emperor}
      refused: choam.worthless.kull-wahad
  a rival takes it with semuta drug:
    - richese offer: {card: semuta-drug, method: silent}
    - atreides bid: 1
    - until: {phase: shipment, faction: atreides}
    - atreides karama: {ship: atreides}
    - choam kull-wahad
    - atreides semuta-drug: kull-wahad
    - atreides karama: {ship: atreides}
      refused: choam.worthless.kull-wahad
    - expect:
        atreides: {hand: [karama, kull-wahad]}
  semuta drug takes a karama that was not stopped:
    - richese offer: {card: semuta-drug, method: silent}
    - choam bid: 1
    - until: {phase: shipment, faction: atreides}
    - atreides karama: {ship: atreides}
    - choam semuta-drug: karama
    - atreides ship: {forces: 4, to: arrakeen}
    - expect:
        atreides: {hand: [], spice: 8}
        choam: {hand: [kull-wahad, karama]}
  the barred karama is handed on and played:
    - richese offer: {card: distrans, method: silent}
    - atreides bid: 1
    - until: {phase: shipment, faction: atreides}
    - atreides karama: {ship: atreides}
    - choam kull-wahad
    - atreides distrans: {card: karama, to: richese}
    - richese karama: {ship: atreides}
    - atreides ship: {forces: 4, to: arrakeen}
    - expect:
        atreides: {hand: [], spice: 7}
