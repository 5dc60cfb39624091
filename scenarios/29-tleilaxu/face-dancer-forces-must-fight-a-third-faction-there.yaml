title: A third faction's forces stay, and must fight the new forces in place of the winner's
notes: The Tleilaxu are first in storm order and had no battle, so the choice of battles comes back to them.
cites:
  - face-dancers.later-battles
  - face-dancers.forces-go-home
start:
  game: [basic, advanced]
  factions: {tleilaxu: 8, emperor: 11, atreides: 14, harkonnen: 17}
  deal:
    face-dancers: [hasimir-fenring, wykk, blin]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: rim-wall-west}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: rim-wall-west}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 3, to: rim-wall-west}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: rim-wall-west, against: atreides}
  - emperor plan: {leader: hasimir-fenring}
  - atreides plan: {leader: duncan-idaho}
branches:
  forces are brought:
    - tleilaxu face-dance: {forces: 2}
    - expect:
        public:
          board.rim-wall-west: {emperor: 0, harkonnen: 3, tleilaxu: 2}
          prompt: {name: fight, factions: [tleilaxu]}
    - tleilaxu fight: {in: rim-wall-west, against: harkonnen}
    - tleilaxu plan: {leader: hidar-fen-ajidica}
    - harkonnen plan: {leader: beast-rabban}
    - expect:
        public: {battle: {aggressor: tleilaxu, winner: tleilaxu}, board.rim-wall-west: {harkonnen: 0, tleilaxu: 2}}
  none are brought:
    - tleilaxu face-dance
    - expect:
        public: {phase: collection, board.rim-wall-west: {emperor: 0, harkonnen: 3}}
