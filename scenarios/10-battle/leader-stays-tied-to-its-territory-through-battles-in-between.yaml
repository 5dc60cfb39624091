title: A leader stays tied to its territory through the battles in between, and may lead there again
cites:
  - battle.leader-one-territory: rulebook p10
  - battle.surviving-leaders: rulebook p11
  - battle.aggressor-chooses: rulebook p10
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, guild: 14, emperor: 17}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: pasty-mesa@5}
  - atreides move: {forces: 2, from: arrakeen, to: carthag}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: pasty-mesa@6}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: pasty-mesa@7}
  - until: {prompt: fight}
  - atreides fight: {in: pasty-mesa, against: harkonnen}
  - atreides plan: {leader: thufir-hawat}
  - harkonnen plan: {leader: umman-kudu}
branches:
  a battle elsewhere, then back:
    - atreides fight: {in: carthag, against: harkonnen}
    - atreides plan: {leader: lady-jessica}
    - harkonnen plan: {leader: piter-de-vries}
    - atreides fight: {in: pasty-mesa, against: emperor}
    - atreides plan: {leader: lady-jessica}
      refused: battle.leader-one-territory
    - atreides plan: {leader: thufir-hawat}
    - emperor plan: {leader: caid}
    - expect:
        public: {battle.winner: atreides, phase: collection}
  another leader there, then elsewhere:
    - atreides fight: {in: pasty-mesa, against: emperor}
    - atreides plan: {leader: lady-jessica}
    - emperor plan: {leader: caid}
    - atreides fight: {in: carthag, against: harkonnen}
    - atreides plan: {leader: thufir-hawat}
      refused: battle.leader-one-territory
    - atreides plan: {leader: lady-jessica}
      refused: battle.leader-one-territory
    - harkonnen plan: {leader: umman-kudu}
      refused: battle.leader-one-territory
    - atreides plan: {leader: gurney-halleck}
