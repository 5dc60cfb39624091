title: A cancelled La La La, Kulon or Trip to Gamont does nothing and stays in hand
cites:
  - choam.karama.treachery: choam-richese p12
start:
  game: [basic, advanced]
  factions: {choam: 8, emperor: 11, atreides: 14}
  deal:
    hands: {choam: [la-la-la], atreides: [karama]}
    treachery: [kulon, trip-to-gamont]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
branches:
  kulon:
    - until: {phase: shipment, faction: choam}
    - choam ship: {forces: 1, to: polar-sink}
    - choam kulon
    - atreides karama: {cancel: choam-treachery}
    - choam move: {forces: 1, from: polar-sink, to: carthag}
      refused: movement.on-foot
    - expect:
        choam: {hand: [la-la-la, kulon, trip-to-gamont], spice: 4}
    - until: mentat
    - choam trip-to-gamont: {faction: atreides, from: arrakeen}
    - until: {turn: 2, phase: storm}
    - expect:
        public: {board.arrakeen.atreides: 9}
  trip to gamont:
    - until: mentat
    - choam trip-to-gamont: {faction: emperor, from: arrakeen}
      refused: choam.worthless.trip-to-gamont
    - choam trip-to-gamont: {faction: atreides, from: arrakeen}
    - atreides karama: {cancel: choam-treachery}
    - until: {turn: 2, phase: storm}
    - expect:
        public: {board.arrakeen.atreides: 10}
        choam: {hand: [la-la-la, kulon, trip-to-gamont], spice: 6}
  la la la:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: bashar}
    - atreides plan: {leader: thufir-hawat}
    - until: {turn: 2, phase: revival, faction: emperor}
    - choam la-la-la: emperor
    - atreides karama: {cancel: choam-treachery}
    - emperor revive: {forces: 1}
    - expect:
        emperor: {spice: 11, tanks: 0}
        choam: {hand: [la-la-la, kulon, trip-to-gamont]}
