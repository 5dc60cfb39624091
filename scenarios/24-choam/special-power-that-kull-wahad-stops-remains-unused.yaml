title: A special power that Kull Wahad stops remains unused, and so can be used in a later phase
cites:
  - choam.worthless.kull-wahad: choam-richese p7
  - choam.worthless.kull-wahad-card-kept
start:
  game: advanced
  factions: {choam: 8, guild: 11, emperor: 14}
  rulings: {kull-wahad-availability: added-with-choam}
  deal:
    hands: {choam: [kull-wahad], guild: [karama]}
    storm: [2]
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: carthag}
  - guild special-karama: {stop: choam}
branches:
  it is stopped:
    - choam kull-wahad
    - expect:
        public: {board.carthag.choam: 1}
        guild: {hand: [karama]}
    - until: {turn: 2, phase: shipment, faction: choam}
    - choam ship: {forces: 1, to: carthag}
    - guild special-karama: {stop: choam}
    - expect:
        public: {board.carthag.choam: 1}
        guild: {hand: []}
  it is not:
    - expect:
        public: {board.carthag.choam: 0}
        guild: {hand: []}
