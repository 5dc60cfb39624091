title: Under the ruling all-discards a sale already made stands, CHOAM's special Karama still sells, and a stopped sale bars an effect
cites:
  - choam.karama.treachery: choam-richese p12
  - choam.special-karama: choam-richese p4
start:
  game: advanced
  factions: {choam: 8, atreides: 11, emperor: 14}
  rulings: {choam-karama-scope: all-discards}
  deal:
    hands: {choam: [karama], atreides: [karama]}
    treachery: [kulon, baliset, trip-to-gamont]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1  # 2 + 6 - 3 = 5 spice
  - until: {phase: mentat, prompt: phase-end}
  - choam sell: [kulon, baliset]
  - skip: cancel-choam-treachery
  - atreides karama: {cancel: choam-treachery}
  - until: {phase: mentat, prompt: phase-end}
branches:
  the earlier sale stands:
    - expect:
        choam: {spice: 7, hand: [karama, baliset, trip-to-gamont]}
  the special power sells the stopped card:
    - choam special-karama: {sell: [baliset, trip-to-gamont]}
    - expect:
        choam: {spice: 13, hand: []}
  an effect is barred:
    - choam trip-to-gamont: {faction: atreides, from: arrakeen}
      refused: choam.karama.treachery
