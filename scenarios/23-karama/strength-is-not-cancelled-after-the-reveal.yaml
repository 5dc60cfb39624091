title: Advantages of strength cannot be cancelled once the plans are revealed
cites:
  - karama.cancel.battle-deadline: faq-2020 p7
start:
  game: advanced
  factions: {emperor: 8, fremen: 11, atreides: 14, harkonnen: 17}
  deal:
    hands: {harkonnen: [karama, kulon]}
steps:
  - until: forces
  - fremen place: {sietch-tabr: {regular: 8, elite: 2}}
branches:
  Sardaukar:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: {elite: 2}, to: arrakeen}
    - until: battle
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: bashar, dial: 2}
    - atreides plan: {leader: gurney-halleck}
    - harkonnen karama: {cancel: sardaukar}
      refused: karama.cancel.battle-deadline
    - expect:
        public: {battle.winner: emperor}
  Fedaykin and free support:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 2, to: sietch-tabr}
    - until: battle
    - fremen fight: {in: sietch-tabr, against: atreides}
    - fremen plan: {leader: jamis, dial: 4}
    - atreides plan: {leader: thufir-hawat}
    - harkonnen karama: {cancel: fedaykin}
      refused: karama.cancel.battle-deadline
    - harkonnen karama: {cancel: free-support}
      refused: [karama.cancel.battle-deadline, karama.cancel.free-support]
    - expect:
        public: {battle.winner: fremen}
