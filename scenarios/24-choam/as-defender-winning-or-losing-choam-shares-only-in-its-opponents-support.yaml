title: As defender, winning or losing, CHOAM shares only in its opponent's support
cites:
  - choam.forces.own-spice: revised-2.3 p27
  - choam.forces.income: revised-2.3 p27
start:
  game: advanced
  factions: {atreides: 8, choam: 11, emperor: 14}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 4, to: arrakeen}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: arrakeen, against: choam}
branches:
  it wins:
    - atreides plan: {leader: dr-wellington-yueh, dial: 2, spice: 2}
    - choam plan: {leader: frankos-aru, dial: 4, spice: 4}
    - expect:
        choam: {spice: 1}
        atreides: {spice: 8}
        public: {battle.winner: choam}
  both pay an odd amount:
    - atreides plan: {leader: thufir-hawat, dial: 3, spice: 3}
    - choam plan: {leader: viscount-tull, dial: 1, spice: 1}
    - expect:  # 4 - 1 + 1
        choam: {spice: 4}
        emperor: {spice: 10}
  the opponent pays nothing:
    - atreides plan: {leader: duncan-idaho}
    - choam plan: {leader: frankos-aru, dial: 4, spice: 4}
    - expect:
        choam: {spice: 0}
