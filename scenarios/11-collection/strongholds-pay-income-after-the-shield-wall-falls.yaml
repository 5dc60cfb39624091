title: Arrakeen, Carthag and Tuek's Sietch still pay their income after the Shield Wall falls
cites:
  - collection.stronghold-income: rulebook p13
start:
  game: advanced
  factions: [atreides, harkonnen, guild]
  deal:
    hands: {atreides: [family-atomics]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 1, from: arrakeen, to: imperial-basin@9}
  - until: {turn: 2, prompt: storm-cards}
  - atreides family-atomics
  - until: mentat
  - expect:
      public: {shield-wall: destroyed}
      atreides: {spice: 14}  # 10 + 2 + 2
      harkonnen: {spice: 14}
      guild: {spice: 7}  # 5 + 1 + 1
