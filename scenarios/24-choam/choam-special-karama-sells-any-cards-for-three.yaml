title: Once a game CHOAM spends a Karama to sell any other cards for 3 spice each
cites:
  - choam.special-karama: choam-richese p4
start:
  game: advanced
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {choam: [karama]}
    treachery: [lasgun, kulon, karama]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {phase: shipment, faction: atreides}  # CHOAM has 2 + 6 - 3 = 5
branches:
  a weapon and a worthless card:
    - choam special-karama: {sell: [lasgun, kulon]}
    - expect:
        choam: {spice: 11, hand: [karama]}
        public: {discards.size: 3}
  the other karama:
    - choam special-karama: {sell: [karama]}
    - expect:
        choam: {spice: 8, hand: [lasgun, kulon]}
  not the karama that pays:
    - choam special-karama: {sell: [karama, karama]}
      refused: choam.special-karama
  not a card that it lacks:
    - choam special-karama: {sell: [shield]}
      refused: choam.special-karama
  not twice:
    - choam special-karama: {sell: [lasgun]}
    - choam special-karama: {sell: [kulon]}
      refused: [karama.special, choam.special-karama]
