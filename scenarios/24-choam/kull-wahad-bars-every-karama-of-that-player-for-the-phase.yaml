title: Kull Wahad keeps that one player from playing a Karama for any purpose until the phase ends
cites:
  - choam.worthless.kull-wahad: choam-richese p7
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
  - atreides karama: {ship: atreides}
    refused: choam.worthless.kull-wahad
branches:
  another purpose is barred:
    - atreides karama: {ship: emperor}
      refused: choam.worthless.kull-wahad
  another faction is not barred:
    - emperor karama: {ship: atreides}
    - atreides ship: {forces: 4, to: arrakeen}
    - expect:
        atreides: {spice: 8, hand: [karama]}
  the bar ends with the phase:
    - until: {turn: 2, prompt: cancel-choam-charity}
    - atreides karama: {cancel: choam-charity}
    - expect:
        atreides: {hand: []}
