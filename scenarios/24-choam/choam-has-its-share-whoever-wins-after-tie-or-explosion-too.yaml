title: CHOAM has its share whoever wins, after a tie or an explosion too
cites:
  - choam.forces.income: revised-2.3 p27
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, choam: 14}
  deal:
    hands: {emperor: [lasgun], atreides: [shield]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {regular: 3, elite: 1}, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
branches:
  the aggressor wins:
    - emperor plan: {leader: hasimir-fenring, dial: 5, spice: 4}
    - atreides plan: {leader: duncan-idaho, dial: 3, spice: 3}
    - expect:  # 8 + half of 7
        choam: {spice: 11}
        public: {battle.winner: emperor}
  a tie:
    - emperor plan: {leader: bashar, dial: 2, spice: 2}
    - atreides plan: {leader: duncan-idaho, dial: 2, spice: 2}
    - expect:
        choam: {spice: 10}
        public: {battle.winner: emperor}
  an explosion:
    - emperor plan: {leader: bashar, dial: 2, spice: 2, weapon: lasgun}
    - atreides plan: {leader: duncan-idaho, dial: 4, spice: 4, defense: shield}
    - expect:
        choam: {spice: 11}
        emperor: {spice: 4}
        atreides: {spice: 6}
  only the loser pays:
    - emperor plan: {leader: bashar, dial: 2, spice: 2}
    - atreides plan: {leader: thufir-hawat}
    - expect:
        choam: {spice: 9}
  unsupported forces add nothing:
    - emperor plan: {leader: bashar, dial: 1}
    - atreides plan: {leader: thufir-hawat, dial: 6, spice: 2}
    - expect:
        choam: {spice: 9}
  fourteen spice:
    - emperor plan: {leader: bashar, dial: 5, spice: 4}
    - atreides plan: {leader: thufir-hawat, dial: 10, spice: 10}
    - expect:
        choam: {spice: 15}
