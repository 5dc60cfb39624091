title: No window opens for the losses of a dial of 0, or for a Karama against CHOAM's share of no spice
cites:
  - game.nothing-to-act-on
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, choam: 14}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - atreides plan: {leader: thufir-hawat}
branches:
  nothing is dialed and half of one is nothing:
    - emperor plan: {leader: bashar, dial: 1, spice: 1}
    - until: {prompt: call-traitor}
    - skip: call-traitor
    - expect:
        public: {battle.winner: atreides, prompt.name: phase-end}
    - emperor karama: {cancel: choam-forces}
      refused: karama.cancel
  half of two is something:
    - emperor plan: {leader: bashar, dial: 2, spice: 2}
    - until: {prompt: call-traitor}
    - skip: call-traitor
    - expect:
        public: {battle.winner: atreides, prompt.name: cancel-choam-forces}
