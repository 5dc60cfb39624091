title: Before the plans, the chance to cancel the Kwisatz Haderach comes first, then the chance to cancel the Sardaukar
notes: Print gives no order. This is the order in which the scenario format lists the windows, whoever is the aggressor.
cites:
  - karama.cancel: faq-2020 p7
start:
  game: advanced
  factions: {emperor: 8, atreides: 11}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {elite: 2}, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - until: {prompt: cancel-kwisatz-haderach}
  - skip: cancel-kwisatz-haderach
  - expect:
      public: {prompt.name: cancel-sardaukar, prompt.factions: [atreides]}
  - atreides karama: {cancel: sardaukar}
  - expect:
      atreides: {hand: [], prompt.name: plan}
