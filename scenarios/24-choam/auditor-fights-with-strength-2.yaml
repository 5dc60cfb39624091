title: The Auditor fights with strength 2
cites:
  - choam.auditor.setup: choam-richese p8
start:
  game: advanced
  factions: {choam: 8, atreides: 11}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: arrakeen, against: atreides}
  - choam plan: {leader: auditor}
branches:
  it ties with duncan idaho:
    - atreides plan: {leader: duncan-idaho}
    - expect:
        public: {battle.winner: choam}
  half a force more beats it:
    - atreides plan: {leader: duncan-idaho, dial: 0.5}
    - expect:
        public: {battle.winner: atreides}
