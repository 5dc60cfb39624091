title: A Karama that stops a sale leaves the worthless effects open in that same phase, the unsold card's included
cites:
  - choam.karama.treachery: choam-richese p12
  - choam.worthless.trip-to-gamont: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, emperor: 11, atreides: 14}
  deal:
    hands: {choam: [trip-to-gamont], emperor: [karama]}
    treachery: [kulon, shield, shield]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1  # 2 + 6 - 3 = 5 spice
  - until: {phase: mentat, prompt: phase-end}
branches:
  the same card:
    - choam sell: [trip-to-gamont]
    - emperor karama: {cancel: choam-treachery}
    - until: {phase: mentat, prompt: phase-end}
    - choam trip-to-gamont: {faction: atreides, from: arrakeen}
    - until: {turn: 2, phase: storm}
    - expect:
        public: {board.arrakeen.atreides: 9}
        choam: {spice: 5, hand: [kulon, shield, shield]}
  another worthless card:
    - choam sell: [kulon]
    - emperor karama: {cancel: choam-treachery}
    - until: {phase: mentat, prompt: phase-end}
    - choam trip-to-gamont: {faction: atreides, from: arrakeen}
    - until: {turn: 2, phase: storm}
    - expect:
        public: {board.arrakeen.atreides: 9}
        choam: {spice: 5, hand: [kulon, shield, shield]}
  a spare copy:
    - choam sell: [shield]
    - emperor karama: {cancel: choam-treachery}
    - until: {phase: mentat, prompt: phase-end}
    - choam trip-to-gamont: {faction: atreides, from: arrakeen}
    - until: {turn: 2, phase: storm}
    - expect:
        public: {board.arrakeen.atreides: 9}
        choam: {spice: 5, hand: [kulon, shield, shield]}
