title: Half points tie like whole ones, and a lead of half a point wins for either side
cites:
  - battle.tie
  - battle.advanced.strength: rulebook p13
  - battle.total
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
branches:
  a half each:
    - atreides plan: {leader: gurney-halleck, dial: 0.5}
    - harkonnen plan: {leader: beast-rabban, dial: 0.5}
    - expect:
        public: {battle.winner: atreides}
        atreides: {tanks: 1}
  spice does not break a tie:
    - atreides plan: {leader: gurney-halleck, dial: 1}
    - harkonnen plan: {leader: beast-rabban, dial: 1, spice: 1}
    - expect:
        public: {battle.winner: atreides}
        atreides: {tanks: 2}
        harkonnen: {spice: 9}
  the aggressor is a half short:
    - atreides plan: {leader: gurney-halleck, dial: 1.5}
    - harkonnen plan: {leader: beast-rabban, dial: 2}
    - expect:
        public: {battle.winner: harkonnen}
        harkonnen: {tanks: 4}
  the defender is a half short:
    - atreides plan: {leader: gurney-halleck, dial: 2}
    - harkonnen plan: {leader: beast-rabban, dial: 1.5}
    - expect:
        public: {battle.winner: atreides}
        atreides: {tanks: 4}
  the defender's halves add up:
    - atreides plan: {leader: gurney-halleck, dial: 2}
    - harkonnen plan: {leader: beast-rabban, dial: 2.5, spice: 1}
    - expect:
        public: {battle.winner: harkonnen}
        harkonnen: {tanks: 4, spice: 9}
