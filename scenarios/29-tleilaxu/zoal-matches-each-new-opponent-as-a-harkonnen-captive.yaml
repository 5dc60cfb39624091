title: As a Harkonnen captive Zoal takes the strength of his new opponent, and may be the Tleilaxu's own Face Dancer
cites:
  - tleilaxu.zoal.strength
  - tleilaxu.zoal.bounty
  - face-dancers.leader-dies
start:
  game: advanced
  factions: {tleilaxu: 8, harkonnen: 11, atreides: 14}
  deal:
    hands: {atreides: [crysknife]}
    face-dancers: [zoal, wykk, blin]
    blind: [zoal]
steps:
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 1, to: carthag}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: tleilaxu}
  - tleilaxu fight: {in: carthag, against: harkonnen}
  - tleilaxu plan: {leader: blin}
  - harkonnen plan: {leader: feyd-rautha}
  - harkonnen capture
  - harkonnen captive: keep
  - harkonnen fight: {in: arrakeen, against: atreides}
  - harkonnen plan: {leader: zoal}
branches:
  he loses to half a point more:
    - atreides plan: {leader: thufir-hawat, dial: 0.5}
    - expect:
        public: {battle.winner: atreides}
  he is killed:
    - atreides plan: {leader: gurney-halleck, weapon: crysknife}
    - expect:
        atreides: {spice: 14}
  he wins the tie, and is revealed:
    - atreides plan: {leader: thufir-hawat}
    - tleilaxu face-dance: {forces: 1}
    - expect:
        harkonnen: {battle.winner: harkonnen, captives: [], spice: 9}
        tleilaxu: {dead-leaders: [zoal], spice: 4, board.arrakeen: {harkonnen: 0, tleilaxu: 1}}
