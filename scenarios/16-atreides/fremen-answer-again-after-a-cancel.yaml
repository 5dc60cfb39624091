title: A cancelled Fremen advantage that makes a disclosed dial impossible brings a new answer
cites:
  - atreides.prescience.reanswer
start:
  game: advanced
  factions: {fremen: 8, atreides: 11, emperor: 14}
  deal:
    hands: {atreides: [karama], emperor: [karama]}
steps:
  - until: forces
  - fremen place: {sietch-tabr: {regular: 4, elite: 2}, false-wall-west@17: 4}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: sietch-tabr}
  - until: battle
  - fremen fight: {in: sietch-tabr, against: atreides}
  - atreides prescience: dial
  # 4 + 2 × 2.
  - fremen disclose: 8
branches:
  Fedaykin:
    - emperor karama: {cancel: fedaykin}
    - expect:
        public: {prompt: {name: disclose, factions: [fremen]}}
    - fremen disclose: 6
    - fremen plan: {leader: jamis, dial: 5}
      refused: [atreides.prescience, battle.unfixed-elements]
    - expect:
        atreides: {battle.plans.fremen.dial: 6}
        emperor: {battle.plans.fremen.dial: hidden}
  free support:
    - atreides karama: {cancel: free-support}
    - expect:
        public: {prompt: {name: disclose, factions: [fremen]}}
    - fremen disclose: 0
    - expect:
        atreides: {battle.plans.fremen.dial: 0}
  both:
    - emperor karama: {cancel: fedaykin}
    - atreides karama: {cancel: free-support}
    - expect:
        public: {prompt: {name: disclose, factions: [fremen]}}
    - fremen disclose: 3
    - expect:
        atreides: {battle.plans.fremen.dial: 3}
