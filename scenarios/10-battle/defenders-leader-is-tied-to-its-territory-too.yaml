title: A defender's leader is tied to its territory too, and is free again on the next turn
cites:
  - battle.leader-one-territory: rulebook p10
  - battle.surviving-leaders: rulebook p11
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11, harkonnen: 14}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 2, from: arrakeen, to: carthag}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: habbanya-sietch}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: habbanya-sietch}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
  - harkonnen plan: {leader: beast-rabban}
branches:
  after it has won:
    - atreides plan: {leader: duncan-idaho}
    - emperor fight: {in: habbanya-sietch, against: harkonnen}
    - harkonnen plan: {leader: beast-rabban}
      refused: battle.leader-one-territory
    - harkonnen plan: {leader: feyd-rautha}
  after it has lost:
    - atreides plan: {leader: thufir-hawat}
    - expect:
        harkonnen: {dead-leaders: []}
    - emperor fight: {in: habbanya-sietch, against: harkonnen}
    - harkonnen plan: {leader: beast-rabban}
      refused: battle.leader-one-territory
    - harkonnen plan: {leader: feyd-rautha}
  after it has lost a tie:
    - atreides plan: {leader: gurney-halleck}
    - expect:
        harkonnen: {dead-leaders: []}
    - emperor fight: {in: habbanya-sietch, against: harkonnen}
    - harkonnen plan: {leader: beast-rabban}
      refused: battle.leader-one-territory
    - harkonnen plan: {leader: feyd-rautha}
  on the next turn:
    - atreides plan: {leader: duncan-idaho}
    - emperor fight: {in: habbanya-sietch, against: harkonnen}
    - emperor plan: {leader: hasimir-fenring}
    - harkonnen plan: {leader: umman-kudu}
    - until: {turn: 2, phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: habbanya-sietch}
    - until: {prompt: fight}
    - emperor fight: {in: habbanya-sietch, against: harkonnen}
    - emperor plan: {leader: bashar}
    - harkonnen plan: {leader: beast-rabban}
    - expect:
        public: {battle.winner: harkonnen}
