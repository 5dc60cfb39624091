title: Under the ruling one-effect a Karama that Kull Wahad stopped may be played for another purpose in that phase
cites:
  - choam.worthless.kull-wahad: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14}
  rulings: {kull-wahad-availability: added-with-choam, kull-wahad-duration: one-effect}
  deal:
    hands: {choam: [kull-wahad], atreides: [karama], emperor: [karama]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides karama: {ship: atreides}
  - choam kull-wahad
  - atreides karama: {ship: atreides}
    refused: choam.worthless.kull-wahad
branches:
  another purpose is open:
    - atreides karama: {ship: emperor}
    - atreides done
    - emperor ship: {forces: 4, to: carthag}
    - expect:
        atreides: {hand: []}
        emperor: {spice: 8}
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
