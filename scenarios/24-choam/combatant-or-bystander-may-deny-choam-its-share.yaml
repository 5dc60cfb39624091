title: A combatant or a bystander may deny CHOAM its share, and both sides still pay
cites:
  - choam.karama.forces: choam-richese p12
start:
  game: advanced
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {atreides: [karama], emperor: [karama]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: arrakeen, against: atreides}
  - choam plan: {leader: viscount-tull, dial: 1, spice: 1}
  - atreides plan: {leader: thufir-hawat, dial: 6, spice: 6}
branches:
  the opponent:
    - atreides karama: {cancel: choam-forces}
    - expect:
        choam: {spice: 5}
        atreides: {spice: 4, hand: []}
        emperor: {spice: 10}
  a bystander:
    - emperor karama: {cancel: choam-forces}
    - expect:
        choam: {spice: 5}
        atreides: {spice: 4}
        emperor: {spice: 10, hand: []}
